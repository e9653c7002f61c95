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

bool hasFinished(const World& world, const Racer& racer)
{
    return lapsDone(world, racer) >= lapsToWin;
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

std::string placeName(std::size_t ahead)
{
    return std::array{"1st", "2nd", "3rd", "4th", "5th"}.at(ahead);
}

// Each of two players has a label of their own.
Tally tallyOf(const World& world, std::size_t player, std::size_t ahead)
{
    const Racer& racer = world.racers[player];
    if (world.checkpoints.empty()) {
        return {nameOf(world, player) + "  ·  Off the road", racer.bumps.count};
    }
    return {fmt::format("{}  ·  {}  ·  Lap", nameOf(world, player), placeName(ahead)),
            lapNow(world, racer), lapsToWin, fmt::format("  ·  Wear {}%", wearPerCent(racer))};
}

// To a thousandth of a second, as two cars may finish on one tick.
std::string standingOf(const World& world, std::size_t racer, std::size_t ahead)
{
    const double seconds =
        (world.racers[racer].finishTick - world.startTick) / world.ticksPerSecond;
    const std::string number = racer < world.players ? "" : fmt::format(" ({})", racer + 1);
    return fmt::format("{}   {}{}   {}", placeName(ahead), nameOf(world, racer), number,
                       hasFinished(world, world.racers[racer]) ? fmt::format("{:.3f} s", seconds)
                                                               : "still racing");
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
    return world.players == 1 ? "You" : fmt::format("Player {}", racer + 1);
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

// The first player's place, from 1, and the gates that each car has passed.
std::string placesReport(const World& world, std::size_t place)
{
    std::string gates;
    for (const Racer& racer : world.racers) {
        gates += (gates.empty() ? "" : ", ") + std::to_string(gatesPassed(world, racer));
    }
    return fmt::format("place = {}\ngates = [{}]\n", place, gates);
}

// It ends when a player finishes.
Status contestStatus(const World& world, Status status)
{
    const std::vector<std::size_t> order = runningOrder(world);
    std::vector<std::size_t> aheadOf(order.size()); // how many cars are ahead of each
    for (std::size_t ahead = 0; ahead < order.size(); ++ahead) {
        const std::size_t racer = order[ahead];
        aheadOf[racer] = ahead;
        status.standings.push_back(standingOf(world, racer, ahead));
        if (racer < world.players && hasFinished(world, world.racers[racer])) {
            status.outcome = Outcome::won;
        }
    }
    const std::size_t leader = order.front();
    status.report = placesReport(world, aheadOf[0] + 1);
    status.noPlayerWon = leader >= world.players;
    status.twoPlayers = world.players == 2;
    if (status.twoPlayers) {
        status.headline = nameOf(world, leader) + " wins!";
        status.controls = "Player 1 has the arrows. Player 2 has W, A, S and D, or a gamepad";
        status.tallies = {tallyOf(world, 0, aheadOf[0]), tallyOf(world, 1, aheadOf[1])};
    } else {
        status.headline = leader == 0 ? "You win!" : "You came " + placeName(aheadOf[0]);
        status.tallies.push_back(
            {"Place", static_cast<int>(aheadOf[0]) + 1, static_cast<int>(order.size())});
    }
    return status;
}
