// A model answer to exercise 3 of parking.

#include "rules.hpp"

void myStep(World& world, Keys keys, Method touches, Report& report)
{
    const Car moved = drive(world.car, keys, world.tuning.speed, world.tuning.turnRate);
    // Test where the car is going, not where it is.
    const std::optional<Vec2> contact = findContact(world, moved.body, touches, report.marks);
    if (contact) {
        crash(world, *contact, world.tuning.speed, report);
    } else {
        keepMove(world, moved, 1);
    }
    settle(world);
}
