// The full game: steer like a real car, and stop in a bay.

#include "rules.hpp"

#include "game/explained.hpp"
#include "game/nudges.hpp"

#include <cmath>

void step(World& world, Keys keys, Method touches, Report& report)
{
    driveTraffic(world, report);
    soundAlarms(world, report);

    const Tuning& tuning = world.tuning;
    const Car moved = steer(world.car, keys, tuning.speed, tuning.acceleration, tuning.turnRate);
    world.braking = std::abs(moved.speed) < std::abs(world.car.speed);

    if (const std::optional<Vec2> contact = findContact(world, moved.body, touches, report.marks)) {
        scratch(world, moved, *contact, touches, report);
    } else if (Marks unseen; world.bumps.touching &&
                             findContact(world, withElbows(moved.body), touches, unseen)) {
        world.car = moved; // it is still the same scrape
    } else {
        keepMove(world, moved, 2 * tuning.speed);
    }
    settle(world);
}

// A glancing touch scrapes along and costs little. A square one at full speed costs the whole
// penalty.
void scratch(World& world, Car moved, Vec2 place, Method touches, Report& report)
{
    Marks unseen;
    const Scrape scrape = scrapeAlong(
        world.car, moved, [&](Box car) { return !findContact(world, car, touches, unseen); });
    report.marks.arrow(world.car.body.centre,
                       unit(scrape.car.body.centre - world.car.body.centre) * 60, Ink::tested);

    // The edge of the level turns the car too, but it cannot be seen, so it does no harm.
    if (contains(world.area, place)) {
        if (crash(world, place, scrape.hardness, report)) {
            setOffAlarm(world, place);
        }
        const float seconds =
            world.tuning.penalty * harderBy(world.bumps, scrape.hardness / world.tuning.speed);
        world.penalty += seconds;
        report.popup(seconds < 0.1F ? 0 : seconds, place);
    }
    world.car = scrape.car;
}

// Roughly where a car in this position would touch an obstacle or the edge of the level.
std::optional<Vec2> findContact(const World& world, Box car, Method touches, Marks& marks)
{
    std::optional<Vec2> contact = overTheEdge(world.area, car, marks);
    for (const Obstacle& obstacle : world.obstacles) {
        if (touches(car, obstacle.box, marks)) {
            contact = meetingPoint(car, obstacle.box);
        }
    }
    markMove(world, car, contact.has_value(), marks);
    return contact;
}

// The car is put somewhere free when the method changes. After that, the method alone judges.
void freePlayer(World& world, Method touches)
{
    Marks unseen;
    const Box car = world.car.body;
    world.car.body.centre += wayOut(
        [&](Vec2 nudge) { return !findContact(world, shifted(car, nudge), rotatedBoxes, unseen); },
        [&](Vec2 nudge) { return !findContact(world, shifted(car, nudge), touches, unseen); });
}

// A method that says the car is in something already will refuse its moves too.
bool isTrapped(const World& world, Method touches)
{
    Marks unseen;
    return findContact(world, world.car.body, touches, unseen).has_value();
}

// Stops the car, and answers whether this is a new crash.
bool crash(World& world, Vec2 place, float speed, Report& report)
{
    world.car.speed = 0;
    const bool isNew = bump(world.bumps, noseOf(world.car.body));
    if (isNew) {
        report.event("crash", place, std::abs(speed) / world.tuning.speed);
    }
    return isNew;
}

void keepMove(World& world, Car moved, float clearance)
{
    world.car = moved;
    moveOn(world.bumps, noseOf(moved.body), clearance);
}

// The car must be wholly in the bay and nearly parallel to it.
bool linedUpIn(Bay bay, Box car)
{
    const float tolerance = 10; // degrees
    const float skew = std::abs(turnBetween(bay.box.heading, car.heading));
    const bool backwards = skew >= 180 - tolerance;
    return contains(bay.box, car) && (skew <= tolerance || (backwards && !bay.oneWay));
}

void settle(World& world)
{
    for (const Bay& bay : world.bays) {
        if (world.car.speed == 0 && linedUpIn(bay, world.car.body)) {
            ++world.settledTicks;
            return;
        }
    }
    world.settledTicks = 0;
}

Status status(const World& world)
{
    Status status{
        .outcome = world.settledTicks >= ticksToSettle ? Outcome::won : Outcome::playing,
        .position = world.car.body.centre,
        .heading = world.car.body.heading,
        .speed = world.car.speed,
        .hits = world.bumps.count,
        .tallies = {{"Scratches", world.bumps.count}},
        .penalty = world.penalty,
        .goal = "Drive about",
    };
    for (const Bay& bay : world.bays) {
        status.goal = bay.oneWay ? "Park in the yellow bay, facing the way of its arrow"
                                 : "Park straight in the yellow bay, and stop";
        if (world.car.speed == 0 && contains(bay.box, world.car.body.centre) &&
            !linedUpIn(bay, world.car.body)) {
            const bool wrongWay =
                bay.oneWay && std::abs(turnBetween(bay.box.heading, world.car.body.heading)) > 90;
            status.hint = wrongWay ? "The car must face the way of the arrow"
                                   : "Nearly: get straight, and inside the lines";
        }
    }
    return status;
}
