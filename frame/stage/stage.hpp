// An attempt as the player sees and hears it: its events become sounds and particles, and its
// marks are kept for the X-ray.
#pragma once

#include "play/attempt.hpp"
#include "stage/particles.hpp"

namespace hittest {

class Mosaic;

// After an ending, nothing on the screen moves for longer than this.
constexpr float secondsToCelebrate = 5;

struct Stage {
    Attempt attempt;
    Particles particles{};
    float secondsOver = 0; // since the attempt was won or lost
    Marks marks{};         // of the last tick; wanted() only while the X-ray is on

    // These are made when they are first drawn: see backdrop.hpp.
    mutable std::shared_ptr<const Mosaic> backdrop{};
    mutable std::shared_ptr<const Mosaic> solids{};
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

} // namespace hittest
