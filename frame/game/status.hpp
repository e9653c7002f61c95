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

namespace hittest_frame {

// What medals and bests go by. Points add up, so more is better, and they count however it ends.
struct Score {
    enum class Unit { seconds, shots, points };

    float amount = 0;
    Unit unit = Unit::seconds;

    bool addsUp() const { return unit == Unit::points; }
    bool beats(float other) const { return addsUp() ? amount > other : amount < other; }
    bool reaches(float limit) const { return beats(limit) || amount == limit; }
};

} // namespace hittest_frame

struct Status {
    using Score = hittest_frame::Score;

    Outcome outcome = Outcome::playing;
    Vec2 position; // of the player's centre
    float heading = 0;
    float speed = 0; // pixels per tick, negative in reverse
    int hits = 0;    // separate contacts, not ticks spent touching
    std::vector<Tally> tallies{};
    float penalty = 0;            // seconds added to the time; a bonus is negative
    std::optional<Score> score{}; // if it is not the time since the first key press
    std::string goal{};           // one sentence
    std::string hint{};           // something that the player should know just now
    std::string controls{};       // only if they are not the usual ones
    bool aiming = false;          // so Keys has the mouse's place, and a click is Up
    bool twoPlayers = false;      // so the last gamepad is the second's
    std::string report{};         // lines of TOML to end the report with

    // A contest has these in place of a medal: who won, and a line for each player.
    std::string headline{};
    std::vector<std::string> standings{};
    bool noPlayerWon = false; // it is a draw, or the computer's
};
