// Builds the World from a level.

#include "rules.hpp"

#include "level/level.hpp"

#include <cmath>

World setup(const Level& level)
{
    const float gemRadius = 16; // pixels
    const Vec2 start = level.start.box.centre;

    World world;
    world.rock = level.terrain;
    world.showEdges = level.classic;
    world.body = rectAround({std::round(start.x), std::round(start.y)}, walkerSize);
    world.facingLeft = level.start.box.heading > 180;
    for (const Object& gem : objectsOf(level, "gem")) {
        world.gems.push_back({{gem.box.centre, gemRadius}});
    }
    for (const Object& door : objectsOf(level, "door")) {
        world.doors.push_back(door.box);
    }

    checkStart(level, world.body, solidUnder(*world.rock, world.body).has_value());
    return world;
}
