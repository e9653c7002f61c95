// Races our crowds of balls against Chipmunk and Box2D, and prints the figures as TOML.

#include "peers.hpp"

#include <fmt/format.h>

#include <cmath>
#include <memory>

namespace {

// Elastic balls of radius 2 to 4 that cover a fifth of a square, at up to 4 pixels a tick.
World sceneOf(int count)
{
    const float meanArea = 180 / degreesPerRadian * (4 * 4 * 4 - 2 * 2 * 2) / 6;
    const float side = std::sqrt(static_cast<float>(count) * meanArea / 0.2F);
    const int columns = static_cast<int>(std::ceil(std::sqrt(count)));
    const float square = side / static_cast<float>(columns);
    World world;
    world.table = {0, 0, side, side};
    world.isCrowd = true;
    Random& random = world.random;
    for (int i = 0; i < count; ++i) {
        const int row = i / columns;
        const float radius = random.between(2, 4);
        const Vec2 corner{static_cast<float>(i % columns), static_cast<float>(row)};
        const Vec2 within{random.between(radius, square - radius),
                          random.between(radius, square - radius)};
        const Vec2 direction = forward(random.between(0, 360));
        world.balls.push_back(
            {{corner * square + within, radius}, direction * random.between(0, 4)});
    }
    return world;
}

// The game's whole step(), as the frame calls it.
Work inHitTest(const World& scene, Method method)
{
    const auto world = std::make_shared<World>(scene);
    return [world, method] {
        Report report;
        step(*world, {}, method, report);
    };
}

constexpr int stepsInARound = 10;

// Milliseconds a step, once the balls have left their starting squares.
std::vector<double> raceSteps(const std::vector<Work>& steps, int rounds)
{
    std::vector<Work> rivals;
    for (const Work& oneStep : steps) {
        rivals.emplace_back([&oneStep] {
            for (int i = 0; i < stepsInARound; ++i) {
                oneStep();
            }
        });
    }
    race(rivals, 3);
    std::vector<double> times = race(rivals, rounds);
    for (double& time : times) {
        time *= 1000.0 / stepsInARound;
    }
    return times;
}

Work inTunedChipmunk(const World& scene)
{
    std::vector<std::pair<double, int>> settings;
    std::vector<Work> steps;
    for (const double cellSize : {8, 12, 16, 24, 32}) {
        for (const int cellsPerBall : {1, 4, 10}) {
            settings.emplace_back(cellSize, cellsPerBall);
            steps.push_back(inChipmunk(scene, cellSize, cellsPerBall));
        }
    }
    const std::vector<double> times = raceSteps(steps, 5);
    const auto [cellSize, cellsPerBall] =
        settings[std::min_element(times.begin(), times.end()) - times.begin()];
    fmt::print("chipmunk_cell_pixels = {}\nchipmunk_cells_per_ball = {}\n", cellSize, cellsPerBall);
    return inChipmunk(scene, cellSize, cellsPerBall);
}

void raceCrowds()
{
    const World crowd = sceneOf(10'000);
    const World throng = sceneOf(100'000);
    const std::vector<double> times =
        raceSteps({inHitTest(crowd, impulse), inHitTest(crowd, swept), inHitTest(throng, impulse),
                   inHitTest(throng, swept), inTunedChipmunk(crowd), inBox2d(crowd)},
                  21);
    const std::vector<const char*> names{"impulse",    "swept",    "impulse_100k",
                                         "swept_100k", "chipmunk", "box2d"};
    for (std::size_t i = 0; i < names.size(); ++i) {
        fmt::print("{}_step_ms = {:.3f}\n", names[i], times[i]);
    }
    fmt::print("impulse_vs_chipmunk = {:.2f}\n", times[4] / times[0]);
    fmt::print("swept_vs_chipmunk = {:.2f}\n", times[4] / times[1]);
    fmt::print("cost_100k_over_10k = {:.2f}\n", times[2] / times[0]);
    fmt::print("swept_cost_100k_over_10k = {:.2f}\n", times[3] / times[1]);
}

void checkExactness()
{
    World world = sceneOf(1000);
    const double energy = energyOf(world);
    std::vector<bool> escaped(world.balls.size());
    for (int tick = 0; tick < 3000; ++tick) {
        Report report;
        step(world, {}, swept, report);
        for (std::size_t i = 0; i < world.balls.size(); ++i) {
            const float rounding = 0.01F; // pixels
            if (!contains(grown(world.table, rounding), boundsOf(world.balls[i].shape))) {
                escaped[i] = true;
            }
        }
    }
    fmt::print("energy_drift_percent = {:.7f}\n", 100 * std::abs(energyOf(world) / energy - 1));
    fmt::print("escaped_balls = {}\n", std::count(escaped.begin(), escaped.end(), true));
}

} // namespace

int main()
{
    raceCrowds();
    checkExactness();
}
