// The other cars: the ones that drive about, and the alarms of those that are bumped.

#include "rules.hpp"

#include <algorithm>
#include <cmath>

namespace {

constexpr float stoppingGap = 88;    // pixels: a driver brakes for anything nearer than this
constexpr float politeGap = 56;      // and backs away from anything nearer than this
constexpr float backingSpeed = 1;    // pixels per tick
constexpr float pullingAway = 0.05F; // pixels per tick, gained each tick
constexpr float brakingHard = 0.15F; // pixels per tick, lost each tick

// The places, in the list of obstacles, of those that a driver could reach before looking again.
std::vector<std::size_t> obstaclesNear(const World& world, const Driver& driver)
{
    Box reach = world.obstacles[driver.car].box;
    reach.size += Vec2{2, 2} * stoppingGap;
    std::vector<std::size_t> nearby;
    for (std::size_t i = 0; i < world.obstacles.size(); ++i) {
        if (!farApart(reach, world.obstacles[i].box)) {
            nearby.push_back(i);
        }
    }
    return nearby;
}

// Would the driver's car hit anything if it were this much further on? If two drivers gave way to
// each other at a crossing they would wait for ever, so one that is `bold` overlooks later ones.
bool blocked(const World& world, const Driver& driver, const std::vector<std::size_t>& nearby,
             float further, bool bold)
{
    const Box now = world.obstacles[driver.car].box;
    const Box then = carOnRoute(driver.route, driver.driven + further);
    for (const std::size_t i : nearby) {
        const Box other = world.obstacles[i].box;
        const bool givesWay =
            i > driver.car && std::abs(turnBetween(now.heading, other.heading)) > 45;
        if (!(bold && givesWay) && overlaps(then, other) && !overlaps(now, other)) {
            return true;
        }
    }
    return overlaps(then, world.car.body);
}

// Backing away leaves room to get out, so the traffic can never box the player in.
float wantedSpeed(const World& world, const Driver& driver, const std::vector<std::size_t>& nearby)
{
    if (blocked(world, driver, nearby, politeGap, true)) {
        return -backingSpeed;
    }
    const bool stops = blocked(world, driver, nearby, stoppingGap, true) ||
                       world.obstacles[driver.car].alarmTicks > 0;
    return stops ? 0 : driver.topSpeed;
}

} // namespace

// Both bumpers keep to the route, which rounds off its corners.
Box carOnRoute(const std::vector<Vec2>& route, float driven)
{
    const Vec2 front = pointRound(route, driven + carSize.y / 2);
    const Vec2 back = pointRound(route, driven - carSize.y / 2);
    return {between(front, back, 0.5F), carSize, headingOf(front - back)};
}

// A driver obeys the same rule as the player: try the move on a copy, and throw it away if it
// touches.
void driveTraffic(World& world, Report& report)
{
    for (Driver& driver : world.drivers) {
        Obstacle& car = world.obstacles[driver.car];
        const std::vector<std::size_t> nearby = obstaclesNear(world, driver);
        const float wanted = wantedSpeed(world, driver, nearby);
        const bool atSpeed = !driver.waiting && driver.speed > driver.topSpeed / 2;
        if (atSpeed &&
            overlaps(carOnRoute(driver.route, driver.driven + stoppingGap), world.car.body)) {
            report.event("honk", noseOf(car.box));
        }
        driver.waiting = wanted <= 0;
        driver.speed = approach(driver.speed, wanted, driver.waiting ? brakingHard : pullingAway);
        if (blocked(world, driver, nearby, driver.speed, false)) {
            driver.speed = 0;
        }
        driver.driven = std::fmod(driver.driven + driver.speed, perimeterOf(driver.route));
        car.box = carOnRoute(driver.route, driver.driven);
    }
}

// The alarm that goes off is that of the car nearest to the crash, unless a wall is nearer.
void setOffAlarm(World& world, Vec2 place)
{
    Obstacle* nearest = nullptr;
    float nearestGap = carSize.y / 2;
    for (Obstacle& obstacle : world.obstacles) {
        const float gap = distance(place, nearestPoint(obstacle.box, place));
        if (gap < nearestGap) {
            nearest = &obstacle;
            nearestGap = gap;
        }
    }
    if (nearest != nullptr && nearest->isCar) {
        nearest->alarmTicks = 4 * ticksPerHonk;
    }
}

void soundAlarms(World& world, Report& report)
{
    for (Obstacle& car : world.obstacles) {
        car.alarmTicks = std::max(car.alarmTicks - 1, 0);
        if (car.alarmTicks > 0 && car.alarmTicks % ticksPerHonk == 0) {
            report.event("honk", car.box.centre);
        }
    }
}
