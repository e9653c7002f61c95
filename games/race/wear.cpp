// Careless driving wears the car and lowers its top speed. The pit mends it.

#include "rules.hpp"

#include <algorithm>
#include <cmath>

namespace {

constexpr float speedLost = 0.4F;   // of the top speed, when the car is worn right out
constexpr float grassWear = 0.008F; // per tick, wholly on the grass at full speed
constexpr float skidWear = 0.0004F; // per tick, in a full skid
constexpr float repairRate = 0.03F; // per tick
constexpr std::size_t mostTyreMarks = 500;

} // namespace

float topSpeed(const Racer& racer, const Tuning& tuning)
{
    return tuning.speed * (1 - speedLost * racer.wear);
}

// From 0, gripping, to 1.
float skidding(const Racer& racer)
{
    const float grip = 9; // degrees of slip that the tyres take without complaint
    const float fullSkid = 15;
    return std::clamp((std::abs(racer.slip) - grip) / (fullSkid - grip), 0.0F, 1.0F);
}

void wearAndRepair(const World& world, Racer& racer, Report& report)
{
    const float pace = std::abs(racer.speed) / world.tuning.speed;
    const float harm = grassWear * racer.grassShare * pace + skidWear * skidding(racer);
    const float mileage = world.tuning.tyres * std::abs(racer.speed) / 1000;
    racer.wear = std::min(racer.wear + harm * world.tuning.wear + mileage, 1.0F);

    const bool wasInPit = racer.inPit;
    racer.inPit = false;
    for (const Box& pit : world.pits) {
        racer.inPit = racer.inPit || contains(pit, racer.car.centre);
    }
    if (racer.inPit && !wasInPit && racer.wear > 0) {
        report.event("repair", racer.car.centre);
    }
    if (racer.inPit) {
        racer.wear = approach(racer.wear, 0, repairRate);
    }
    if (racer.wear > 0.5F && world.ticks % 5 == 0) {
        report.event("smoke", toLevel(racer.car, {0, racerSize.y / 2}), racer.wear);
    }
}

// The back wheels leave the marks.
void leaveTyreMarks(World& world, Box before)
{
    const Racer& racer = world.racers.front();
    if (skidding(racer) > 0 || (racer.grassShare > 0 && std::abs(racer.speed) > 1)) {
        world.tyreMarks.push_back({wheelsOf(before)[2], wheelsOf(racer.car)[2]});
        world.tyreMarks.push_back({wheelsOf(before)[3], wheelsOf(racer.car)[3]});
    }
    if (world.tyreMarks.size() > mostTyreMarks) {
        world.tyreMarks.erase(world.tyreMarks.begin(), world.tyreMarks.begin() + 2);
    }
}
