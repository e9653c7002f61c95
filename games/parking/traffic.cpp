// The other cars: the ones that drive about, and the alarms of those that are bumped.

#include "rules.hpp"

#include <algorithm>
#include <cmath>

namespace {

constexpr float lookAhead = 40;      // pixels
constexpr float pullingAway = 0.05F; // pixels per tick, gained each tick
constexpr float brakingHard = 0.15F; // pixels per tick, lost each tick

// Other drivers are looked for only ahead, so that a queue can never be waiting for itself.
bool queueAhead(const World& world, const Driver& driver, Box ahead)
{
    for (const Driver& other : world.drivers) {
        const Box car = world.obstacles[other.car].box;
        const bool sameWay = std::abs(turnBetween(car.heading, ahead.heading)) < 60;
        if (other.car != driver.car && sameWay && contains(car, noseOf(ahead))) {
            return true;
        }
    }
    return false;
}

} // namespace

// Both axles keep to the route, which rounds off its corners.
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
        const Box ahead = carOnRoute(driver.route, driver.driven + lookAhead);
        const bool playerInTheWay = overlaps(ahead, world.car.body);
        if (playerInTheWay && !driver.waiting && driver.speed > 0) {
            report.event("honk", noseOf(car.box));
        }
        driver.waiting = playerInTheWay || car.alarmTicks > 0 || queueAhead(world, driver, ahead);
        driver.speed = driver.waiting ? approach(driver.speed, 0, brakingHard)
                                      : approach(driver.speed, driver.topSpeed, pullingAway);

        const Box moved = carOnRoute(driver.route, driver.driven + driver.speed);
        if (overlaps(moved, world.car.body)) {
            driver.speed = 0;
        } else {
            car.box = moved;
            driver.driven = std::fmod(driver.driven + driver.speed, perimeterOf(driver.route));
        }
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
