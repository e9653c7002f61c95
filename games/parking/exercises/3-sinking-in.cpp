// Exercise 3: find the bug. The car sinks into whatever it hits, and then cannot get out.
//
// This is one tick of the classic level. The car should never overlap anything, whichever keys are
// held: a move that would is refused whole, and is a crash. The counting of crashes and the
// settling in a bay must work as they do now. The level's edge is seen to for you.
//
// Outside the workbook, check it with scripts/exercise parking 3, and add --play to play it.
// In an IDE, build the target check-parking-3 or play-parking-3.

#include "rules.hpp"

void myStep(World& world, Keys keys, Method touches, Report& report)
{
    const Car moved = drive(world.car, keys, world.tuning.speed, world.tuning.turnRate);
    const std::optional<Vec2> contact = findContact(world, world.car.body, touches, report.marks);
    if (contact) {
        crash(world, *contact, world.tuning.speed, report);
    } else {
        keepMove(world, moved, 1);
    }
    settle(world);
}
