// The classic tutorial: drive between the stones to the finish.

#include "rules.hpp"

#include "game/explained.hpp"

const Tuning classicTuning{
    .speed = 5,    // pixels per tick
    .turnRate = 5, // degrees per tick
};

void classicStep(World& world, Keys keys, Method touches, Report& report)
{
    fadeGlow(world);

    // Undoing a move means undoing the turn as well, or the car could twist its way into a stone.
    // Working on a copy undoes both at once.
    const Car moved = drive(world.car, keys, world.tuning.speed, world.tuning.turnRate);

    // Each stone answers with the point of it that was struck, if any was. That point then glows.
    std::optional<Vec2> contact = overTheEdge(world.area, moved.body, report.marks);
    for (const Stone& stone : world.stones) {
        if (const std::optional<Vec2> struck = touches(moved.body, stone, report.marks)) {
            contact = struck;
        }
    }
    markMove(world, moved.body, contact.has_value(), report.marks);

    if (contact) {
        knock(world, *contact, world.tuning.speed, report);
        return;
    }

    const float clearance = 1; // pixel: any real move ends the contact
    moveOn(world.bumps, noseOf(moved.body), clearance);
    world.car = moved;
    world.finished = atFinish(world);
}
