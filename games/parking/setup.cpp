// Builds the World from a level.

#include "rules.hpp"

#include "level/level.hpp"

#include <fmt/format.h>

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
    for (int i = 0; i < static_cast<int>(cars); ++i) {
        const float driven = spacing * static_cast<float>(i);
        const float speed = route.properties.at("speed");
        world.drivers.push_back({world.obstacles.size(), route.path, speed, driven, speed});
        world.obstacles.push_back({.box = carOnRoute(route.path, driven), .isCar = true});
    }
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
