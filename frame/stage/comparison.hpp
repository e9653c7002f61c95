// A twin of the player's attempt that gets the same keys and knobs, but another collision method.
#pragma once

#include "stage/stage.hpp"

namespace hittest_frame {

// The first tick after which the two differed, and the test that they disagreed about.
struct Parting {
    int tick = 0;
    Circle disputed;
    Stage player; // both as they were then, with their marks
    Stage twin;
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

// Call this after each tick, change or rewind of the player's. It answers false if the comparison
// has to start again: the player has changed method, or gone back to before it began.
bool follow(Comparison& comparison, const Stage& player);

} // namespace hittest_frame
