// Builds the World from a level.

#include "rules.hpp"

#include "level/level.hpp"

#include <cmath>

namespace {

constexpr float gemRadius = 16; // pixels

Platform platformFrom(const Object& object)
{
    if (std::fmod(object.box.heading, 90.0F) != 0) {
        refuse(object.where, "a platform must be level; set its rotation to 0");
    }
    const Rect drawn = boundsOf(object.box);
    Platform platform;
    platform.home = {std::round(drawn.left), std::round(drawn.top), std::round(drawn.right),
                     std::round(drawn.bottom)};
    platform.shuttle = shuttleFrom(object);
    platform.place = placeOf(platform);
    return platform;
}

// It is put on the ground below where it was drawn, or just above if it was drawn a little too low.
Beetle beetleFrom(const Object& object, const Mask& rock)
{
    const Vec2 centre{std::round(object.box.centre.x), std::round(object.box.centre.y)};
    Rect body = rectAround(centre - Vec2{0, beetleSize.y / 2}, beetleSize);
    if (solidUnder(rock, body)) {
        refuse(object.where, "this beetle is in the rock; move it out");
    }
    while (!solidUnder(rock, shifted(body, {0, 1}))) {
        body = shifted(body, {0, 1});
    }
    return {body, object.box.heading > 180 ? -1.0F : 1.0F};
}

} // namespace

World setup(const Level& level)
{
    const Vec2 start = level.start.box.centre;

    World world;
    world.rock = level.terrain;
    world.showEdges = level.classic;
    world.body = rectAround({std::round(start.x), std::round(start.y)}, walkerSize);
    world.safePlace = world.body;
    world.facingLeft = level.start.box.heading > 180;
    for (const Object& gem : objectsOf(level, "gem")) {
        world.gems.push_back({{gem.box.centre, gemRadius}});
    }
    for (const Object& door : objectsOf(level, "door")) {
        world.doors.push_back(door.box);
    }
    for (const Object& platform : objectsOf(level, "platform", 1000)) {
        world.platforms.push_back(platformFrom(platform));
    }
    for (const Object& spikes : objectsOf(level, "spikes")) {
        world.spikes.push_back(spikes.box);
    }
    for (const Object& beetle : objectsOf(level, "beetle", 200)) {
        world.beetles.push_back(beetleFrom(beetle, *world.rock));
    }
    for (const Object& turret : objectsOf(level, "turret", 200)) {
        if (world.rock->solid(turret.box.centre)) {
            refuse(turret.where,
                   "this turret is in the rock, where it can see nothing; move it out");
        }
        world.turrets.push_back({turret.box.centre, turret.box.heading});
    }

    checkStart(level, world.body,
               onSpikes(world, world.body) || solidUnder(world, world.body).has_value());
    return world;
}

std::string troubleWith(const World& world, const Object& object)
{
    if (object.className == "gem" &&
        isBuried(*world.rock, boundsOf(Circle{object.box.centre, gemRadius / 2}))) {
        return "is inside the rock, and the door will not open without it";
    }
    if (object.className == "door" && isBuried(*world.rock, boundsOf(object.box))) {
        return "is inside the rock, where it cannot be reached";
    }
    if (object.className == "door" && doorsOpen(world) && overlaps(boxOf(world.body), object.box)) {
        return "is where the player starts, so the level is won at once";
    }
    return "";
}
