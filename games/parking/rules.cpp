// The full game: steer like a real car, and stop in a bay.

#include "rules.hpp"

#include "game/explained.hpp"
#include "game/nudges.hpp"

#include <cmath>

void step(World& world, Keys keys, Method touches, Report& report)
{
    const Tuning& tuning = world.tuning;
    const Method judge = rescueIfStuck(world, touches, report.marks);
    const Car moved = steer(world.car, keys, tuning.speed, tuning.acceleration, tuning.turnRate);

    const std::optional<Vec2> contact = findContact(world, moved.body, judge, report.marks);
    if (contact) {
        crash(world, *contact, moved.speed, report);
        world.car.wheelAngle = moved.wheelAngle; // the wheels can turn even when the car cannot
    } else {
        keepMove(world, moved, 2 * tuning.speed);
    }
    settle(world);
}

// Roughly where a car in this position would touch an obstacle or the edge of the level.
std::optional<Vec2> findContact(const World& world, Box car, Method touches, Marks& marks)
{
    std::optional<Vec2> contact = overTheEdge(world.area, car, marks);
    for (const Obstacle& obstacle : world.obstacles) {
        marks.shape(obstacle.box, Ink::real);
        if (touches(car, obstacle.box, marks)) {
            contact = meetingPoint(car, obstacle.box);
        }
    }
    marks.shape(contact ? world.car.body : car, Ink::real);
    if (contact) {
        marks.refused(car);
    }
    return contact;
}

// A method that says the car is inside something already would refuse every move, and trap it.
// Then we nudge the car out of any real overlap, and hand this tick to the exact method.
Method rescueIfStuck(World& world, Method chosen, Marks& marks)
{
    world.showUprightBox = chosen == uprightBoxes;
    Marks unseen;
    if (!findContact(world, world.car.body, chosen, unseen)) {
        return chosen;
    }
    marks.note("This method says the car is stuck already, so the exact one judges the move");
    for (const Vec2 nudge : nudges()) {
        if (!findContact(world, shifted(world.car.body, nudge), rotatedBoxes, unseen)) {
            world.car.body.centre += nudge;
            break;
        }
    }
    return rotatedBoxes;
}

void crash(World& world, Vec2 place, float speed, Report& report)
{
    world.car.speed = 0;
    if (bump(world.bumps, noseOf(world.car.body))) {
        report.event("crash", place, std::abs(speed) / world.tuning.speed);
    }
}

void keepMove(World& world, Car moved, float clearance)
{
    world.car = moved;
    moveOn(world.bumps, noseOf(moved.body), clearance);
}

// Forwards or backwards, the car must be wholly in the bay and nearly parallel to it.
bool linedUpIn(Box bay, Box car)
{
    const float tolerance = 10; // degrees
    const float skew = std::abs(turnBetween(bay.heading, car.heading));
    return contains(bay, car) && (skew <= tolerance || skew >= 180 - tolerance);
}

void settle(World& world)
{
    for (const Box& bay : world.bays) {
        if (world.car.speed == 0 && linedUpIn(bay, world.car.body)) {
            ++world.settledTicks;
            return;
        }
    }
    world.settledTicks = 0;
}

Status status(const World& world)
{
    return {
        .outcome = world.settledTicks >= ticksToSettle ? Outcome::won : Outcome::playing,
        .position = world.car.body.centre,
        .heading = world.car.body.heading,
        .speed = world.car.speed,
        .hits = world.bumps.count,
        .tallies = {{"Scratches", world.bumps.count}},
        .goal = world.bays.empty() ? "Drive about" : "Park straight in a marked bay, and stop",
    };
}
