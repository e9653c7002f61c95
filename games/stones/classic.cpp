// The classic tutorial: drive between the stones to the finish.

#include "rules.hpp"

const Tuning classicTuning{
    .speed = 5,    // pixels per tick
    .turnRate = 5, // degrees per tick
};

void classicStep(World& world, Keys keys, Method touches, Report& report)
{
    fadeGlow(world);

    // The judge is the chosen collision method, unless that has got the player stuck.
    const Method judge = rescueIfStuck(world, touches, report.marks);

    // Undoing a move means undoing the turn as well, or the car could twist its way into a stone.
    // Working on a copy undoes both at once.
    const Car moved = drive(world.car, keys, world.tuning.speed, world.tuning.turnRate);
    const std::optional<Vec2> contact = findContact(world, moved.body, judge, report.marks);
    if (contact) {
        knock(world, *contact, world.tuning.speed, report);
        return;
    }

    const float clearance = 1; // pixel: any real move ends the contact
    moveOn(world.bumps, noseOf(moved.body), clearance);
    world.car = moved;
    world.finished = atFinish(world);
}
