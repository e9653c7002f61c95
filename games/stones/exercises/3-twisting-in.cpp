// Exercise 3: find the bug. The car cannot drive into a stone, but it can still get into one.
//
// This is one tick of the classic level. A move that touches a stone or the level's edge should be
// undone, whichever keys made it. The knocks, the glow and the finish must work as they do now.
//
// Outside the workbook, check it with scripts/exercise stones 3, and add --play to play it.
// In an IDE, build the target check-stones-3 or play-stones-3.

#include "rules.hpp"

void myStep(World& world, Keys keys, Method touches, Report& report)
{
    fadeGlow(world);
    const Box before = world.car.body;
    world.car = drive(world.car, keys, world.tuning.speed, world.tuning.turnRate);

    const std::optional<Vec2> contact = findContact(world, world.car.body, touches, report.marks);
    if (contact) {
        world.car.body.centre = before.centre;
        knock(world, *contact, world.tuning.speed, report);
    } else {
        moveOn(world.bumps, noseOf(world.car.body), 1);
        world.finished = atFinish(world);
    }
}
