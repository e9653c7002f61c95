// The full game: three laps, as fast as you can.

#include "rules.hpp"

#include <algorithm>
#include <cmath>

namespace {

constexpr float reverseShare = 0.35F; // of the top speed
constexpr float brakePower = 2;       // times the acceleration
constexpr float steeringRate = 0.2F;  // of full lock, per tick
constexpr float fullTurnSpeed = 2.2F; // pixels per tick; any slower, and the car turns less

void usePedals(Racer& racer, Keys keys, const Tuning& tuning)
{
    const float pedal = -arrowDirection(keys).y;
    if (pedal == 0) {
        racer.speed /= tuning.drag;
    }
    const bool braking = pedal * racer.speed < 0;
    racer.speed += pedal * tuning.acceleration * (braking ? brakePower : 1);
    racer.speed = std::clamp(racer.speed, -reverseShare * tuning.speed, topSpeed(racer, tuning));
}

// The turn takes its sign from the speed, so the steering mirrors in reverse, as a real car's does.
// The car's motion follows its nose a little late, which is what makes it slide in fast corners.
void turn(Racer& racer, Keys keys, const Tuning& tuning)
{
    racer.steering = approach(racer.steering, arrowDirection(keys).x, steeringRate);
    const float rolling = std::clamp(racer.speed / fullTurnSpeed, -1.0F, 1.0F);
    const float angle = racer.steering * rolling * tuning.turnRate;
    racer.car.heading = wrapped(racer.car.heading + angle);
    racer.slip = (racer.slip + angle * std::abs(racer.speed) / tuning.speed) * tuning.slide;
}

void countDown(const World& world, Report& report)
{
    const Racer& racer = world.racers.front();
    if (world.ticks == world.startTick) {
        report.event("go", racer.car.centre);
    } else if (world.ticks % ticksPerLight == 1) {
        report.event("light", racer.car.centre);
    }
}

std::string hintFor(const World& world)
{
    for (std::size_t i = 0; i < world.players; ++i) {
        const std::string name = nameOf(world, i);
        if (world.racers[i].missedCheckpoint) {
            return name + " missed a gate. Follow the arrow back to it";
        }
        if (world.racers[i].wear > 0.5F && !world.pits.empty()) {
            return (world.players == 1 ? "The" : name + "'s") +
                   " car is worn and slow. Drive over the pit strip";
        }
    }
    return "";
}

void drive(World& world, Racer& racer, Keys keys, Method onGrass, Report& report)
{
    const Box before = racer.car;
    racer.lastKeys = keys;
    const Vec2 course = useKeys(racer, world.ticks > world.startTick ? keys : Keys{}, world.tuning);

    // With all of the car on the grass the speed is divided by tuning.grass, and with none by 1.
    const Box predicted = shifted(racer.car, course * racer.speed);
    const float share = onGrass(before, predicted, *world.grass, report.marks);
    noteGrass(world, racer, share, report);
    racer.speed /= 1 + (world.tuning.grass - 1) * share;
    moveCar(world, racer, before, course * racer.speed + racer.shove, report);
    wearAndRepair(world, racer, report);
}

// Of all that happens to a rival, the player hears and sees only its bumps.
void driveRival(World& world, std::size_t rival, Method onGrass, Report& report)
{
    Report own;
    drive(world, world.racers[rival], rivalsKeys(world, rival), onGrass, own);
    report.marks.shape(world.racers[rival].car, Ink::real);
    reportKnock(world, world.racers[rival], report);
}

} // namespace

void step(World& world, Keys keys, Method onGrass, Report& report)
{
    if (world.ticks == 0 || world.ticks < world.startTick) {
        fillGrid(world);
    }
    if (++world.ticks <= world.startTick) {
        countDown(world, report);
    }
    const Box before = world.racers.front().car;
    for (std::size_t i = 0; i < world.racers.size(); ++i) {
        if (i < world.players) {
            drive(world, world.racers[i], i == 0 ? keys : keys.second(), onGrass, report);
        } else {
            driveRival(world, i, onGrass, report);
        }
    }
    leaveTyreMarks(world, before);
    cheerWinner(world, report);
    markWalls(world, report.marks);
}

// Returns the way that the car now moves.
Vec2 useKeys(Racer& racer, Keys keys, const Tuning& tuning)
{
    usePedals(racer, keys, tuning);
    turn(racer, keys, tuning);
    return forward(racer.car.heading - racer.slip);
}

// Counts each trip on to the grass, and throws up dirt.
void noteGrass(const World& world, Racer& racer, float share, Report& report)
{
    racer.grassShare = share;
    if (share == 0) {
        moveOn(racer.bumps, racer.car.centre, racerSize.y);
        return;
    }
    if (bump(racer.bumps, racer.car.centre)) {
        report.event("grass", racer.car.centre, std::abs(racer.speed) / world.tuning.speed);
    }
    if (world.ticks % 4 == 1 && std::abs(racer.speed) > 1) {
        report.event("dirt", toLevel(racer.car, {0, racerSize.y / 2}), share);
    }
}

// The car slides along the edge of the level, and keeps the speed that it really has.
void moveCar(World& world, Racer& racer, Box before, Vec2 move, Report& report)
{
    const Vec2 from = racer.car.centre;
    racer.car.centre = nearestPoint(roomForCentres(world), from + move);
    if (racer.car.centre != from + move) {
        const float crawl = 1; // pixels per tick: enough to steer away with
        const float real = std::max(distance(from, racer.car.centre), crawl);
        racer.speed = std::clamp(racer.speed, -real, real);
    }
    bumpApart(world, racer, before);
    reportKnock(world, racer, report);
    passCheckpoints(world, racer, {from, racer.car.centre}, report);
    report.marks.shape(before, Ink::ghost);
    report.marks.shape(racer.car, Ink::real);
    report.marks.note("The dashed outline is where the car was a tick ago");
}

int lapNow(const World& world, const Racer& racer)
{
    return std::min(lapsDone(world, racer) + 1, lapsToWin);
}

int wearPerCent(const Racer& racer) { return static_cast<int>(std::lround(100 * racer.wear)); }

Status status(const World& world)
{
    const Racer& racer = world.racers.front();
    Status status{
        .outcome = hasFinished(world, racer) ? Outcome::won : Outcome::playing,
        .position = racer.car.centre,
        .heading = racer.car.heading,
        .speed = racer.speed,
        .hits = racer.bumps.count,
        .tallies = {{"Off the road", racer.bumps.count}},
        .goal = "Drive round, and keep off the grass",
        .hint = hintFor(world),
        .twoPlayers = !world.classic && world.tuning.players >= 1.5F,
    };
    if (!world.checkpoints.empty()) {
        status.tallies = {{"Lap", lapNow(world, racer), lapsToWin},
                          {"Wear", wearPerCent(racer), 0, "%"}};
        status.score = Status::Score{secondsIn(world, std::max(world.ticks - world.startTick, 0))};
        status.goal = "Race " + std::to_string(lapsToWin) + " laps, through every gate";
    }
    if (world.racers.size() > 1) {
        return contestStatus(world, status);
    }
    status.report = placesReport(world, 1);
    return status;
}
