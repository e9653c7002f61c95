// Builds the World from a level.

#include "rules.hpp"

#include "level/level.hpp"

#include <fmt/core.h>

#include <cmath>

namespace {

// The cars of one route are spread evenly round it.
void addTraffic(World& world, const Object& route)
{
    const float cars = std::round(route.properties.at("cars"));
    const float spacing = perimeterOf(route.path) / cars;
    if (spacing < 2 * carSize.y) {
        refuse(route.where,
               fmt::format("this route is too short for its cars; allow {} pixels for each",
                           2 * carSize.y));
    }
    const std::size_t mostDrivers = 200; // each has to watch all the others
    if (world.drivers.size() + static_cast<std::size_t>(cars) > mostDrivers) {
        refuse(route.where,
               fmt::format("the traffic is over the limit of {} cars; remove some", mostDrivers));
    }
    for (int i = 0; i < static_cast<int>(cars); ++i) {
        const float driven = spacing * static_cast<float>(i);
        const float speed = route.properties.at("speed");
        world.drivers.push_back({world.obstacles.size(), route.path, speed, driven, speed});
        world.obstacles.push_back({.box = carOnRoute(route.path, driven), .isCar = true});
    }
}

// Tries the car at 25 places, spread over the bay. Traffic will move on, so it does not count.
bool hasRoomIn(Box bay, const World& world)
{
    const Vec2 slack = bay.size - carSize;
    const std::size_t standing = world.obstacles.size() - world.drivers.size();
    for (const float across : {0.0F, -0.25F, 0.25F, -0.5F, 0.5F}) {
        for (const float along : {0.0F, -0.25F, 0.25F, -0.5F, 0.5F}) {
            const Box car{toLevel(bay, {across * slack.x, along * slack.y}), carSize, bay.heading};
            bool free = true;
            for (std::size_t i = 0; i < standing && free; ++i) {
                free =
                    farApart(car, world.obstacles[i].box) || !overlaps(car, world.obstacles[i].box);
            }
            if (free) {
                return true;
            }
        }
    }
    return false;
}

} // namespace

World setup(const Level& level)
{
    World world;
    world.area = level.area;
    world.hasEngine = !level.classic;
    world.car.body = {level.start.box.centre, carSize, level.start.box.heading};

    for (const Object& wall : objectsOf(level, "wall")) {
        world.obstacles.push_back({.box = wall.box, .painted = wall.properties.at("painted") == 1});
    }
    for (const Object& car : objectsOf(level, "car")) {
        const Box usual{car.box.centre, carSize, car.box.heading};
        world.obstacles.push_back({car.shape == Shape::point ? usual : lengthwise(car.box), true});
    }
    for (const Object& route : objectsOf(level, "traffic")) {
        addTraffic(world, route);
    }
    for (const Object& bay : objectsOf(level, "bay")) {
        const Box box = lengthwise(bay.box);
        if (box.size.x <= carSize.x || box.size.y <= carSize.y) {
            refuse(bay.where,
                   fmt::format("the car cannot fit in this bay; make it over {} by {} pixels",
                               carSize.x, carSize.y));
        }
        world.bays.push_back({box, bay.properties.at("one-way") == 1});
    }

    const Box car = world.car.body;
    Marks unseen;
    checkStart(level, boundsOf(car), findContact(world, car, rotatedBoxes, unseen).has_value());
    return world;
}

std::string troubleWith(const World& world, const Object& object)
{
    if (object.className != "bay") {
        return "";
    }
    const Bay bay{lengthwise(object.box), object.properties.at("one-way") == 1};
    if (linedUpIn(bay, world.car.body)) {
        return "is where the player starts, so the level is won at once";
    }
    return hasRoomIn(bay.box, world) ? "" : "has a car or a wall in it, and no room to park";
}
