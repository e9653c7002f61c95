// The full game: three laps, as fast as you can.

#include "rules.hpp"

#include <algorithm>
#include <cmath>

namespace {

constexpr float reverseShare = 0.35F; // of the top speed
constexpr float brakePower = 2;       // times the acceleration
constexpr float steeringRate = 0.2F;  // of full lock, per tick
constexpr float fullTurnSpeed = 2.2F; // pixels per tick; any slower, and the car turns less

void usePedals(World& world, Keys keys)
{
    const Tuning& tuning = world.tuning;
    const float pedal = -arrowDirection(keys).y;
    if (pedal == 0) {
        world.speed /= tuning.drag;
    }
    const bool braking = pedal * world.speed < 0;
    world.speed += pedal * tuning.acceleration * (braking ? brakePower : 1);
    world.speed = std::clamp(world.speed, -reverseShare * tuning.speed, topSpeed(world));
}

// The turn takes its sign from the speed, so the steering mirrors in reverse, as a real car's does.
// The car's motion follows its nose a little late, which is what makes it slide in fast corners.
void turn(World& world, Keys keys)
{
    world.steering = approach(world.steering, arrowDirection(keys).x, steeringRate);
    const float rolling = std::clamp(world.speed / fullTurnSpeed, -1.0F, 1.0F);
    const float angle = world.steering * rolling * world.tuning.turnRate;
    world.car.heading = wrapped(world.car.heading + angle);
    world.slip =
        (world.slip + angle * std::abs(world.speed) / world.tuning.speed) * world.tuning.slide;
}

void countDown(const World& world, Report& report)
{
    if (world.ticks == world.startTick) {
        report.event("go", world.car.centre);
    } else if (world.ticks % ticksPerLight == 1) {
        report.event("light", world.car.centre);
    }
}

std::string hintFor(const World& world)
{
    if (world.missedCheckpoint) {
        return "You missed a gate. Follow the arrow back to it";
    }
    return world.wear > 0.5F && !world.pits.empty()
               ? "The car is worn and slow. Drive over the pit strip"
               : "";
}

} // namespace

void step(World& world, Keys keys, Method onGrass, Report& report)
{
    ++world.ticks;
    world.lastKeys = keys;
    if (world.ticks <= world.startTick) {
        countDown(world, report);
        keys = {};
    }

    const Box before = world.car;
    usePedals(world, keys);
    turn(world, keys);

    // With all of the car on the grass the speed is divided by tuning.grass, and with none by 1.
    const Vec2 course = forward(world.car.heading - world.slip);
    const Box predicted = shifted(world.car, course * world.speed);
    const float share = onGrass(before, predicted, *world.grass, report.marks);
    noteGrass(world, share, report);
    world.speed /= 1 + (world.tuning.grass - 1) * share;
    moveCar(world, before, course * world.speed, report);
    wearAndRepair(world, report);
    leaveTyreMarks(world, before);
}

// Counts each trip on to the grass, and throws up dirt.
void noteGrass(World& world, float share, Report& report)
{
    world.grassShare = share;
    if (share == 0) {
        moveOn(world.bumps, world.car.centre, racerSize.y);
        return;
    }
    if (bump(world.bumps, world.car.centre)) {
        report.event("grass", world.car.centre, std::abs(world.speed) / world.tuning.speed);
    }
    if (world.ticks % 4 == 1 && std::abs(world.speed) > 1) {
        report.event("dirt", toLevel(world.car, {0, racerSize.y / 2}), share);
    }
}

// Only the edge of the level blocks the car. It slides along that, and keeps the speed it really
// has.
void moveCar(World& world, Box before, Vec2 move, Report& report)
{
    const Vec2 from = world.car.centre;
    const Rect limits = grown(world.grass->area(), -length(racerSize) / 2);
    world.car.centre = nearestPoint(limits, from + move);
    if (world.car.centre != from + move) {
        const float crawl = 1; // pixels per tick: enough to steer away with
        const float real = std::max(distance(from, world.car.centre), crawl);
        world.speed = std::clamp(world.speed, -real, real);
    }
    passCheckpoints(world, {from, world.car.centre}, report);
    report.marks.shape(before, Ink::ghost);
    report.marks.shape(world.car, Ink::real);
    report.marks.note("The dashed outline is where the car was a tick ago");
}

Status status(const World& world)
{
    Status status{
        .outcome = lapsDone(world) >= lapsToWin ? Outcome::won : Outcome::playing,
        .position = world.car.centre,
        .heading = world.car.heading,
        .speed = world.speed,
        .hits = world.bumps.count,
        .tallies = {{"Off the road", world.bumps.count}},
        .goal = "Drive round, and keep off the grass",
        .hint = hintFor(world),
    };
    if (!world.checkpoints.empty()) {
        const int wear = static_cast<int>(std::lround(100 * world.wear));
        status.tallies = {{"Lap", std::min(lapsDone(world) + 1, lapsToWin), lapsToWin},
                          {"Wear", wear, 0, "%"}};
        status.startTick = world.startTick;
        status.goal = "Race " + std::to_string(lapsToWin) + " laps, through every gate";
    }
    return status;
}
