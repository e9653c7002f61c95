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

float topSpeed(const World& world) { return world.tuning.speed * (1 - speedLost * world.wear); }

// From 0, gripping, to 1.
float skidding(const World& world)
{
    const float grip = 9; // degrees of slip that the tyres take without complaint
    const float fullSkid = 15;
    return std::clamp((std::abs(world.slip) - grip) / (fullSkid - grip), 0.0F, 1.0F);
}

void wearAndRepair(World& world, Report& report)
{
    const float pace = std::abs(world.speed) / world.tuning.speed;
    const float harm = grassWear * world.grassShare * pace + skidWear * skidding(world);
    world.wear = std::min(world.wear + harm * world.tuning.wear, 1.0F);

    const bool wasInPit = world.inPit;
    world.inPit = false;
    for (const Box& pit : world.pits) {
        world.inPit = world.inPit || contains(pit, world.car.centre);
    }
    if (world.inPit && !wasInPit && world.wear > 0) {
        report.event("repair", world.car.centre);
    }
    if (world.inPit) {
        world.wear = approach(world.wear, 0, repairRate);
    }
    if (world.wear > 0.5F && world.ticks % 5 == 0) {
        report.event("smoke", toLevel(world.car, {0, racerSize.y / 2}), world.wear);
    }
}

// The back wheels leave the marks.
void leaveTyreMarks(World& world, Box before)
{
    if (skidding(world) > 0 || (world.grassShare > 0 && std::abs(world.speed) > 1)) {
        world.tyreMarks.push_back({wheelsOf(before)[2], wheelsOf(world.car)[2]});
        world.tyreMarks.push_back({wheelsOf(before)[3], wheelsOf(world.car)[3]});
    }
    if (world.tyreMarks.size() > mostTyreMarks) {
        world.tyreMarks.erase(world.tyreMarks.begin(), world.tyreMarks.begin() + 2);
    }
}
