// An attempt as the player sees and hears it: its events become sounds and particles, and its
// marks are kept for the X-ray.
#pragma once

#include "app/attempt.hpp"
#include "app/particles.hpp"

struct Stage {
    Attempt attempt;
    Particles particles{};
    float secondsOver = 0;                 // since the attempt was won or lost
    Marks marks{};                         // of the last tick; wanted() only while the X-ray is on
    std::shared_ptr<const Image> solids{}; // the terrain as the X-ray shows it
};

// One tick with these keys, or else with the script's.
void tick(Stage& stage, std::optional<Keys> keys, Speaker& speaker);

// Moves on whatever runs by the clock and not by ticks.
void animate(Stage& stage, float seconds);

void rewindTo(Stage& stage, int tick);

// Switches the X-ray, and brings its marks up to date.
void setXray(Stage& stage, bool on);

// The part of the level's coordinates that is shown.
Rect viewOf(const Attempt& attempt);

// The level and everything in it, on a canvas that works in the level's coordinates.
void drawScene(const Stage& stage, Canvas& world);

// The same with its particles, as large as fits in `place`.
void drawStage(const Stage& stage, const Canvas& canvas, Rect place);
