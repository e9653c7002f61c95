// Races the three rivals round every track, with many seeds. There are too many ticks for the
// sanitizers, so this is a program of its own.

#include "rules.hpp"

#include "game/make_game.hpp"
#include "play/attempt.hpp"
#include "play/library.hpp"

#include <fmt/format.h>

#include <iostream>

using namespace hittest_frame;

namespace {

constexpr std::uint32_t seeds = 10;
constexpr int longestWait = 8 * 60; // ticks, from one gate to the next

bool isInsideSomething(const World& world, const Racer& racer)
{
    bool inside = false;
    for (const Racer& other : world.racers) {
        inside = inside || (&other != &racer && overlaps(racer.car, other.car));
    }
    for (const Wall& wall : world.walls) {
        inside = inside ||
                 (wall.isRound ? overlaps(Circle{wall.box.centre, wall.box.size.x / 2}, racer.car)
                               : overlaps(wall.box, racer.car));
    }
    return inside;
}

// The seconds that Steady, Rookie and Ace take. The player is in their way: it drives off to the
// side of the grid, or with an odd seed presses keys at random.
std::array<float, 3> race(const Game& game, const Level& level, std::uint32_t seed)
{
    const Attempt start(game, level,
                        {.seed = seed, .settings = parsed(game, {{"rivals", "3", ""}})});
    World world = dynamic_cast<const SimulationOf<World, Method>&>(start.simulation()).state();
    const std::size_t gates = lapsToWin * world.checkpoints.size();
    Random random(seed);
    Keys keys;
    for (bool racing = true; racing;) {
        if (seed % 2 == 1 && world.ticks % 20 == 0) {
            keys = {random.between(0, 1) < 0.8F, false, random.between(0, 1) < 0.4F,
                    random.between(0, 1) < 0.4F};
        }
        Report unseen;
        step(world, keys, sweptWheels, unseen);
        racing = false;
        for (std::size_t i = 0; i < world.racers.size(); ++i) {
            const Racer& racer = world.racers[i];
            const int lastGate = racer.splits.empty() ? world.startTick : racer.splits.back();
            const bool isStuck = i > 0 && world.ticks > lastGate + longestWait;
            if (isStuck || isInsideSomething(world, racer)) {
                refuse(fmt::format("{}, seed {}, tick {}", level.name, seed, world.ticks),
                       fmt::format("{} is {} at ({}, {})", nameOf(world, i),
                                   isStuck ? "stuck" : "inside something", racer.car.centre.x,
                                   racer.car.centre.y));
            }
            racing = racing || (i > 0 && racer.splits.size() < gates);
        }
    }
    const auto seconds = [&](std::size_t i) {
        return secondsIn(world, world.racers.at(i).splits.at(gates - 1) - world.startTick);
    };
    return {seconds(1), seconds(2), seconds(3)};
}

bool tryTrack(const Game& game, const Level& level)
{
    std::array<float, 3> least{INFINITY, INFINITY, INFINITY};
    std::array<float, 3> most{};
    for (std::uint32_t seed = 0; seed < seeds; ++seed) {
        const std::array<float, 3> times = race(game, level, seed);
        for (std::size_t i = 0; i < times.size(); ++i) {
            least.at(i) = std::min(least.at(i), times.at(i));
            most.at(i) = std::max(most.at(i), times.at(i));
        }
    }
    const float silver = level.medals[1].value_or(0);
    const float bronze = level.medals[2].value_or(0);
    std::cout << fmt::format("{}: Ace {:.1f} to {:.1f} s, silver {}; Steady {:.1f} to {:.1f}; "
                             "Rookie {:.1f} to {:.1f}, bronze {}\n",
                             level.name, least[2], most[2], silver, least[0], most[0], least[1],
                             most[1], bronze);
    return most[2] < silver && least[1] > bronze;
}

} // namespace

int main()
{
    try {
        const Game game = theGame();
        bool passed = true;
        for (const Path& file : shippedLevels(game)) {
            const Level level = loadLevel(game, file);
            passed = (level.classic || tryTrack(game, level)) && passed;
        }
        return passed ? 0 : 1;
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
