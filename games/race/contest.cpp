// A race of more than one car: who is in it, where they start, and who is ahead.

#include "guide.hpp"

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

// Less is further ahead: more gates, and then the less to drive to the next, or the sooner over the
// line. Until the start they are in the order of the grid.
std::pair<int, double> lagOf(const World& world, const Racer& racer)
{
    const int gates = static_cast<int>(gatesPassed(world, racer));
    if (hasFinished(world, racer)) {
        return {-gates, racer.finishTick};
    }
    const bool hasStarted = world.guide && world.ticks > world.startTick;
    return {-gates, hasStarted ? pixelsToNextGate(world, racer) : 0};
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
    if (world.racers.size() > 1 && !world.checkpoints.empty() && !world.guide) {
        world.guide = std::make_shared<Guide>(guideTo(world));
    }
}

std::string nameOf(const World& world, std::size_t racer)
{
    if (racer >= world.players) {
        return std::array{"Steady", "Rookie", "Ace"}.at(racer - world.players);
    }
    return world.players == 1 ? "You" : "Player " + std::to_string(racer + 1);
}

// The leader is first.
std::vector<std::size_t> runningOrder(const World& world)
{
    std::vector<std::size_t> order(world.racers.size());
    std::iota(order.begin(), order.end(), 0);
    std::stable_sort(order.begin(), order.end(), [&](std::size_t a, std::size_t b) {
        return lagOf(world, world.racers[a]) < lagOf(world, world.racers[b]);
    });
    return order;
}

// The confetti would otherwise be at the first player.
void cheerWinner(const World& world, Report& report)
{
    if (world.players == 2 && hasFinished(world, world.racers[1]) && runningOrder(world)[0] == 1) {
        report.event("attempt-won", world.racers[1].car.centre);
    }
}
