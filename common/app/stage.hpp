// An attempt as the player sees and hears it: its events become sounds and particles.
#pragma once

#include "app/attempt.hpp"
#include "app/particles.hpp"

struct Stage {
    Attempt attempt;
    Particles particles{};
    float secondsOver = 0; // since the attempt was won or lost
};

// One tick, from the script while that lasts and from `keys` after it.
void tick(Stage& stage, Keys keys, Speaker& speaker);

// Moves on whatever runs by the clock and not by ticks.
void animate(Stage& stage, float seconds);

// The level and everything in it, as large as fits in `place`.
void draw(const Stage& stage, const Canvas& canvas, Rect place);

// The part of the level's coordinates that draw() shows.
Rect viewOf(const Attempt& attempt);
