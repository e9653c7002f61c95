// A twin of the player's attempt that gets the same keys and knobs, but another collision method.
#pragma once

#include "stage/stage.hpp"

namespace hittest {

// The first tick after which the two players differed.
struct Parting {
    int tick = 0;
    Vec2 place;
};

struct Comparison {
    Stage twin;
    std::size_t playersMethod = 0;
    int ticks = 0; // of the player's attempt, when the twin last followed it
    std::optional<Parting> parting{};
};

bool differ(const Status& a, const Status& b);

// The twin uses the exact method or, if the player does, the first one.
Comparison compareWith(const Stage& player);

// Call this after each tick or rewind of the player's. It answers false if the comparison has to
// start again: the player has changed method, or gone back to before it began.
bool follow(Comparison& comparison, const Stage& player);

} // namespace hittest
