// The crowd: no cue and no goal, only as many balls as you like. It shows what the grid saves.

#include "rules.hpp"

#include <algorithm>
#include <cmath>

namespace {

constexpr float tableCovered = 0.17F; // the share of it that a large crowd takes up
constexpr float fastest = 2.5F;       // pixels per tick, along each axis

// The next size up or down, of 1, 2, 5, 10, 20, 50 and so on.
int nextSize(int size, bool more)
{
    int smaller = 1;
    for (const int step : {1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000, largestCrowd}) {
        if (more && step > size) {
            return step;
        }
        smaller = step < size ? step : smaller;
    }
    return more ? largestCrowd : smaller;
}

} // namespace

// Each ball starts somewhere in a square of its own, so that none overlap. The more there are, the
// smaller they are.
void gatherCrowd(World& world, int count)
{
    const Vec2 table = sizeOf(world.table);
    const float areaEach = table.x * table.y / static_cast<float>(count);
    const int rows = std::clamp(static_cast<int>(table.y / std::sqrt(areaEach)), 1, count);
    const int columns = (count + rows - 1) / rows;
    const Vec2 square{table.x / static_cast<float>(columns), table.y / static_cast<float>(rows)};
    const float pi = 180 / degreesPerRadian;
    const float usual =
        std::min({std::sqrt(tableCovered * areaEach / pi), 18.0F, square.x / 3, square.y / 3});

    Random& random = world.random;
    world.balls.clear();
    world.trail.clear();
    for (int i = 0; i < count; ++i) {
        const int column = i / rows;
        const float radius = usual * random.between(0.75F, 1.25F);
        const Vec2 centre{
            static_cast<float>(column) * square.x + random.between(radius, square.x - radius),
            static_cast<float>(i % rows) * square.y + random.between(radius, square.y - radius)};
        world.balls.push_back(
            {{centre, radius},
             {random.between(-fastest, fastest), random.between(-fastest, fastest)}});
    }
    // The white ball is the first, and is best seen in the middle.
    const auto middle = world.balls.begin() + std::min(columns / 2 * rows + rows / 2, count - 1);
    std::rotate(world.balls.begin(), middle, middle + 1);
}

void stepCrowd(World& world, Keys keys, Method moveBalls, Report& report)
{
    const bool more = keys.up && !world.lastKeys.up;
    const bool fewer = keys.down && !world.lastKeys.down;
    const int size = static_cast<int>(world.balls.size());
    if (more != fewer && nextSize(size, more) != size) {
        gatherCrowd(world, nextSize(size, more));
        report.event("power", world.balls.front().shape.centre);
    }
    world.lastKeys = keys;
    roll(world, moveBalls, report);
}

// Half the mass times the speed squared, added up. A true bounce leaves it the same.
double energyOf(const World& world)
{
    double energy = 0;
    for (const Ball& ball : world.balls) {
        energy += massOf(ball) * lengthSquared(ball.velocity) / 2;
    }
    return energy;
}

Status crowdStatus(const World& world, Status status)
{
    const int count = static_cast<int>(world.balls.size());
    status.tallies = {{"Balls", count}, {"Energy", static_cast<int>(std::lround(energyOf(world)))}};
    if (usesGrid(world)) {
        status.tallies.push_back({"Pair tests with the grid", world.pairTests});
        status.tallies.push_back({"All pairs", count * (count - 1) / 2});
    } else {
        status.tallies.push_back({"Pair tests without the grid", world.pairTests});
    }
    status.goal = "Watch how many tests the grid saves";
    status.controls = "Up and Down change the number of balls. F3 has a knob for the grid";
    return status;
}
