// The classic tutorial: a car that drives and turns at a fixed rate, among parked ones.

#include "rules.hpp"

const Tuning classicTuning{
    .speed = 5,    // pixels per tick
    .turnRate = 5, // degrees per tick
};

void classicStep(World& world, Keys keys, Method touches, Report& report)
{
    // The judge is the chosen collision method, unless that has got the player stuck.
    const Method judge = rescueIfStuck(world, touches, report.marks);

    // Try the move on a copy. If the copy touches something we throw it away, position and angle
    // both, so the real car is never inside an obstacle, not even for one tick.
    const Car moved = drive(world.car, keys, world.tuning.speed, world.tuning.turnRate);

    const std::optional<Vec2> contact = findContact(world, moved.body, judge, report.marks);
    if (contact) {
        crash(world, *contact, world.tuning.speed, report);
    } else {
        const float clearance = 1; // pixel: any real move ends the contact
        keepMove(world, moved, clearance);
    }
    settle(world);
}
