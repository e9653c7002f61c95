// How an attempt stands, in terms that fit every game.
#pragma once

#include "collision/vec2.hpp"
#include "system/module.hpp"

#include <array>
#include <optional>
#include <string>
#include <vector>

enum class Outcome { playing, won, lost };

inline const char* nameOf(Outcome outcome)
{
    return std::array{"playing", "won", "lost"}.at(static_cast<std::size_t>(outcome));
}

// A count shown at the top of the screen, such as "Gems 2/5".
struct Tally {
    std::string label;
    int count = 0;
    int outOf = 0; // 0 if there is no total
    std::string unit{};
};

struct Status {
    Outcome outcome = Outcome::playing;
    Vec2 position; // of the player's centre
    float heading = 0;
    float speed = 0; // pixels per tick, negative in reverse
    int hits = 0;    // separate contacts, not ticks spent touching
    std::vector<Tally> tallies{};
    float penalty = 0;              // seconds added to the time; a bonus is negative
    std::optional<int> startTick{}; // when the clock starts, if not at the first key press
    int shots = 0;                  // in a game that counts shots and not seconds
    std::string goal{};             // one sentence
    std::string hint{};             // something that the player should know just now
    std::string controls{};         // only if they are not the usual ones
    bool aiming = false;            // so Keys has the mouse's place, and a click is Up
    bool twoPlayers = false;        // so the last gamepad is the second's
    std::optional<int> place{};     // among the racers, from 1
    std::vector<int> gates{};       // that each of them has passed
    std::optional<int> score{};
    bool isEndless = false; // so the best is the highest score

    // A contest has these in place of a medal: who won, and a line for each player.
    std::string headline{};
    std::vector<std::string> standings{};
    bool noPlayerWon = false;       // it is a draw, or the computer's
    std::optional<Vec2> winnerAt{}; // for the confetti, if not at `position`
};

namespace hittest_frame {

// A contest that has ended is Outcome::won whoever came first, but not always a win.
inline bool isWin(const Status& status)
{
    return status.outcome == Outcome::won && !status.noPlayerWon;
}

} // namespace hittest_frame
