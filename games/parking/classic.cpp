// The classic tutorial: a car that drives and turns at a fixed rate, among parked ones.

#include "rules.hpp"

#include "game/explained.hpp"

const Tuning classicTuning{
    .speed = 5,    // pixels per tick
    .turnRate = 5, // degrees per tick
};

void classicStep(World& world, Keys keys, Method touches, Report& report)
{
    // Try the move on a copy of the car, and test the copy against each of the others.
    const Car moved = drive(world.car, keys, world.tuning.speed, world.tuning.turnRate);

    std::optional<Vec2> contact = overTheEdge(world.area, moved.body, report.marks);
    for (const Obstacle& parked : world.obstacles) {
        if (touches(moved.body, parked.box, report.marks)) {
            contact = meetingPoint(moved.body, parked.box);
        }
    }

    // A copy that touches is thrown away, position and angle both. So the real car is never inside
    // an obstacle, not even for one tick.
    if (contact) {
        crash(world, *contact, world.tuning.speed, report);
    } else {
        const float clearance = 1; // pixel: any real move ends the contact
        keepMove(world, moved, clearance);
    }
    settle(world);
    markMove(world, moved.body, contact.has_value(), report.marks);
}
