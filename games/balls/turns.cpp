// Two players take turns with the one white ball. Whoever collects more stars wins.

#include "rules.hpp"

int playersOf(const World& world) { return world.tuning.players < 1.5F ? 1 : 2; }

// From 0. A turn lasts until the balls have stopped.
int whoseTurn(const World& world)
{
    return (atRest(world) ? world.shots : world.shots + 1) % playersOf(world);
}

Status contestStatus(const World& world, Status status)
{
    std::array<int, 2> stars{};
    for (const Target& target : world.targets) {
        stars.at(target.player) += target.collected ? 1 : 0;
    }
    status.twoPlayers = true;
    status.tallies = {{"Player 1:", stars[0]}, {"Player 2:", stars[1]}, status.tallies.back()};
    for (const std::size_t player : {0, 1}) {
        status.standings.push_back("Player " + std::to_string(player + 1) + ": " +
                                   std::to_string(stars.at(player)) +
                                   (stars.at(player) == 1 ? " star" : " stars"));
    }
    status.headline = stars[0] > stars[1] ? "Player 1 wins!" : "Player 2 wins!";
    if (stars[0] == stars[1]) {
        status.headline = "A draw!";
        status.noPlayerWon = true;
    }
    if (status.outcome == Outcome::lost) {
        status.outcome = Outcome::won; // by somebody
    }
    if (atRest(world)) {
        status.hint = whoseTurn(world) == 0 ? "Player 1 to shoot"
                                            : "Player 2 to shoot, with W, A, S and D if you like";
    }
    return status;
}
