// The full game: bring the eggs to the finish. Each hard knock breaks one.

#include "rules.hpp"

#include "game/explained.hpp"
#include "game/nudges.hpp"

#include <algorithm>
#include <cmath>

namespace {

// Each contact costs time by how hard it is, and a hard one breaks an egg.
void payFor(World& world, float hardness, Report& report)
{
    const float breaksAnEgg = 0.4F; // of a square hit at full speed
    if (hardness >= breaksAnEgg && world.bumps.hardest < breaksAnEgg) {
        ++world.eggsBroken;
        report.event("egg", world.car.body.centre);
    }
    const float seconds = world.tuning.penalty * harderBy(world.bumps, hardness);
    world.penalty += seconds;
    report.popup(seconds < 0.1F ? 0 : seconds, world.car.body.centre);
}

} // namespace

void step(World& world, Keys keys, Method touches, Report& report)
{
    fadeGlow(world);
    moveStones(world, touches, report);
    watchForNearMisses(world, report);

    const Car moved = steer(world.car, keys, world.tuning.speed, world.tuning.acceleration,
                            world.tuning.turnRate);
    const std::optional<Vec2> contact = findContact(world, moved.body, touches, report.marks);
    if (contact) {
        // A glancing touch scrapes along.
        Marks unseen;
        const Scrape scrape = scrapeAlong(
            world.car, moved, [&](Box car) { return !findContact(world, car, touches, unseen); });
        // The edge of the level turns the car too, but it cannot be seen, so it does no harm.
        if (contains(world.area, *contact)) {
            knock(world, *contact, scrape.hardness, report);
        }
        world.car = scrape.car;
    } else if (Marks unseen; world.bumps.touching &&
                             findContact(world, withElbows(moved.body), touches, unseen)) {
        world.car = moved; // it is still the same scrape
    } else {
        // A generous clearance, so that one clumsy moment costs only one egg.
        moveOn(world.bumps, noseOf(moved.body), 4 * world.tuning.speed);
        world.car = moved;
    }
    world.finished = atFinish(world);
}

// Where a car in this position would touch a stone or the edge of the level.
std::optional<Vec2> findContact(const World& world, Box car, Method touches, Marks& marks)
{
    std::optional<Vec2> contact = overTheEdge(world.area, car, marks);
    for (const Stone& stone : world.stones) {
        if (const std::optional<Vec2> touch = touches(car, stone, marks)) {
            contact = touch;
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
        [&](Vec2 nudge) { return !findContact(world, shifted(car, nudge), polygons, unseen); },
        [&](Vec2 nudge) { return !findContact(world, shifted(car, nudge), touches, unseen); });
}

// A method that says the car is in something already will refuse its moves too.
bool isTrapped(const World& world, Method touches)
{
    Marks unseen;
    return findContact(world, world.car.body, touches, unseen).has_value();
}

void knock(World& world, Vec2 place, float speed, Report& report)
{
    world.car.speed = 0;
    spoilNearMiss(world, place);
    const float hardness = std::abs(speed) / world.tuning.speed;
    const bool isNew = bump(world.bumps, noseOf(world.car.body));
    if (world.eggs > 0) {
        payFor(world, hardness, report);
    }
    if (!isNew) {
        return;
    }
    report.event("knock", place, hardness);
    for (Stone& stone : world.stones) {
        for (std::size_t i = 0; i < stone.points.size(); ++i) {
            if (distance(toLevel(stone.frame, stone.points[i]), place) < 1) {
                stone.glow[i] = ticksToGlow;
            }
        }
    }
}

void fadeGlow(World& world)
{
    for (Stone& stone : world.stones) {
        for (int& ticksLeft : stone.glow) {
            ticksLeft = std::max(ticksLeft - 1, 0);
        }
    }
}

bool atFinish(const World& world)
{
    for (const Box& finish : world.finishes) {
        if (overlaps(world.car.body, finish)) {
            return true;
        }
    }
    return false;
}

int eggsLeft(const World& world) { return std::max(world.eggs - world.eggsBroken, 0); }

Status status(const World& world)
{
    Status status{
        .outcome = world.finished ? Outcome::won : Outcome::playing,
        .position = world.car.body.centre,
        .heading = world.car.body.heading,
        .speed = world.car.speed,
        .hits = world.bumps.count,
        .tallies = {{"Knocks", world.bumps.count}},
        .penalty = world.penalty,
        .goal = "Drive between the stones to the finish",
    };
    if (world.eggs > 0) {
        status.tallies = {{"Eggs", eggsLeft(world), world.eggs},
                          {"Near misses", nearMisses(world)}};
        status.goal = "Bring the eggs to the finish unbroken. Near misses win time";
        if (eggsLeft(world) == 0) {
            status.outcome = Outcome::lost;
            status.hint = "All the eggs are broken";
        }
    }
    if (world.finishes.empty()) {
        status.goal = "Drive between the stones";
    }
    return status;
}
