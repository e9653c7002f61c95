// How a race stands, in words: the labels at the top, the card at the end, and the report.

#include "rules.hpp"

#include <fmt/core.h>

namespace {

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
