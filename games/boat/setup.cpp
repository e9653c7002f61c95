// Builds the World from a level.

#include "rules.hpp"

#include "level/level.hpp"

World setup(const Level& level)
{
    const float dotRadius = 5;   // pixels
    const float boatRadius = 13; // pixels
    const float homeRadius = 26; // pixels

    World world;
    world.land = level.terrain;
    world.hull = {level.start.box.centre, level.classic ? dotRadius : boatRadius};
    world.heading = level.start.box.heading;
    if (!level.classic) {
        world.home = Circle{world.hull.centre, homeRadius};
    }
    for (const Object& jetty : objectsOf(level, "jetty")) {
        world.jetties.push_back({lengthwise(jetty.box)});
    }

    Marks unseen;
    checkStart(level, boundsOf(world.hull), wholeDisc(world, world.hull, unseen).has_value());
    return world;
}
