// The functions that pupils write in this game's exercises.
#pragma once

#include "rules.hpp"

bool myAground(Circle hull, const Mask& land);
void mySail(World& world, Vec2& saved, Keys keys, Method aground, Marks& marks);

// The World has no place for `saved`, so it is kept as the only point of the route.
inline void stepWithAnswer(World& world, Keys keys, Method aground, Report& report)
{
    const Vec2 from = world.hull.centre;
    Vec2 saved = world.route.empty() ? from : world.route.front();
    mySail(world, saved, keys, aground, report.marks);
    world.hull.centre = nearestPoint(world.land->area(), world.hull.centre);
    world.velocity = world.hull.centre - from;
    finishTick(world, from, std::nullopt, 0, report);
    world.route = {saved};
}
