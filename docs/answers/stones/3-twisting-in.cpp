// A model answer to exercise 3 of stones.

#include "rules.hpp"

void myStep(World& world, Keys keys, Method touches, Report& report)
{
    fadeGlow(world);
    const Box before = world.car.body;
    world.car = drive(world.car, keys, world.tuning.speed, world.tuning.turnRate);

    const std::optional<Vec2> contact = findContact(world, world.car.body, touches, report.marks);
    if (contact) {
        world.car.body = before; // the heading as well as the centre
        knock(world, *contact, world.tuning.speed, report);
    } else {
        moveOn(world.bumps, noseOf(world.car.body), 1);
        world.finished = atFinish(world);
    }
}
