// A race of more than one car: who is in it, where they start, and who is ahead.

#include "guide.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

namespace {

// Beside the first player, and then in rows behind. The road is tried first, and then the grass.
std::optional<Box> placeOnGrid(const World& world)
{
    const Box pole = world.racers.front().car;
    for (const bool needsRoad : {true, false}) {
        for (int row = 0; row < 6; ++row) {
            for (const float side : {30.0F, -30.0F, 0.0F, 60.0F, -60.0F}) {
                const Box car{toLevel(pole, {side, 54 * static_cast<float>(row)}), racerSize,
                              pole.heading};
                Marks unseen;
                if (contains(roomForCentres(world), car.centre) && isClear(world, car) &&
                    (!needsRoad || sweptWheels(car, car, *world.grass, unseen) == 0)) {
                    return car;
                }
            }
        }
    }
    return std::nullopt;
}

// Less is further ahead: more gates, and then the sooner through the latest of them.
std::pair<int, int> lagOf(const World& world, const Racer& racer)
{
    const std::size_t gates = std::min(racer.splits.size(), lapsToWin * world.checkpoints.size());
    return {-static_cast<int>(gates), gates == 0 ? 0 : racer.splits[gates - 1]};
}

} // namespace

// The knobs can change who is racing until the lights go green. Rivals need gates to drive to.
void fillGrid(World& world)
{
    const auto players = static_cast<std::size_t>(std::lround(world.tuning.players));
    const std::size_t rivals = world.checkpoints.empty() ? 0 : std::lround(world.tuning.rivals);
    world.racers.resize(std::min(world.racers.size(), players + rivals));
    while (world.racers.size() < players + rivals) {
        const std::optional<Box> car = placeOnGrid(world);
        if (!car) {
            break;
        }
        world.racers.push_back({*car});
    }
    world.players = std::min(players, world.racers.size());
    if (rivals > 0 && !world.guide) {
        world.guide = std::make_shared<Guide>(guideTo(world));
    }
}

std::string nameOf(const World& world, std::size_t racer)
{
    if (racer >= world.players) {
        return std::array{"Steady", "Rookie", "Ace"}.at(racer - world.players);
    }
    return world.players == 1 ? "You" : fmt::format("Player {}", racer + 1);
}

// It ends when a player finishes.
Status contestStatus(const World& world, Status status)
{
    std::vector<std::size_t> order(world.racers.size());
    std::iota(order.begin(), order.end(), 0);
    std::stable_sort(order.begin(), order.end(), [&](std::size_t a, std::size_t b) {
        return lagOf(world, world.racers[a]) < lagOf(world, world.racers[b]);
    });
    const std::array places{"1st", "2nd", "3rd", "4th", "5th"};
    for (std::size_t i = 0; i < order.size(); ++i) {
        const Racer& racer = world.racers[order[i]];
        const bool finished = lapsDone(world, racer) >= lapsToWin;
        const float seconds = secondsIn(world, lagOf(world, racer).second - world.startTick);
        status.standings.push_back(
            fmt::format("{}   {}   {}", places.at(i), nameOf(world, order[i]),
                        finished ? fmt::format("{:.2f} s", seconds) : "still racing"));
        status.place = order[i] == 0 ? static_cast<int>(i) + 1 : status.place;
        status.outcome = finished && order[i] < world.players ? Outcome::won : status.outcome;
    }
    const int place = status.place.value_or(1);
    status.headline = place == 1 ? "You win!" : fmt::format("You came {}", places.at(place - 1));
    if (world.players == 2) {
        status.headline = nameOf(world, order.front()) + " wins!";
        status.controls = "Player 1 has the arrows. Player 2 has W, A, S and D, or a gamepad";
    }
    status.tallies.push_back({"Place", place, static_cast<int>(order.size())});
    return status;
}
