// Builds the World from a level.

#include "rules.hpp"

#include "level/level.hpp"

namespace {

constexpr Colour granite = rgb(0xA3A9B5);

Stone stoneFrom(const Object& object)
{
    Stone stone{object.box, {}, std::vector<int>(object.outline.size())};
    for (const Vec2 point : solidOutlineOf(object)) {
        stone.points.push_back(toLocal(stone.frame, point));
    }
    stone.home = object.box.centre;
    stone.shuttle = shuttleFrom(object);
    stone.frame.centre += offsetOf(stone.shuttle);
    stone.spin = object.properties.at("spin");
    stone.colour = object.colour.value_or(granite);
    stone.painted = object.properties.at("painted") == 1;
    stone.nearMiss = stone.painted ? NearMiss::spoilt : NearMiss::notYet;
    return stone;
}

} // namespace

World setup(const Level& level)
{
    World world;
    world.area = level.area;
    world.eggs = level.classic ? 0 : 3;
    world.car.body = {level.start.box.centre, carSize, level.start.box.heading};

    for (const Object& stone : objectsOf(level, "stone")) {
        world.stones.push_back(stoneFrom(stone));
    }
    for (const Object& finish : objectsOf(level, "finish")) {
        world.finishes.push_back(finish.box);
    }

    const Box car = world.car.body;
    Marks unseen;
    checkStart(level, boundsOf(car), findContact(world, car, polygons, unseen).has_value());
    return world;
}

std::string troubleWith(const World& world, const Object& object)
{
    if (object.className != "finish") {
        return "";
    }
    if (overlaps(world.car.body, object.box)) {
        return "is where the player starts, so the level is won at once";
    }
    for (const Stone& stone : world.stones) {
        bool covered = !moves(stone) && contains(stone.frame, object.box);
        for (const Vec2 corner : cornersOf(object.box)) {
            covered = covered && contains(outlineOf(stone), corner);
        }
        if (covered && contains(outlineOf(stone), object.box.centre)) {
            return "is under a stone, where it cannot be reached";
        }
    }
    return "";
}
