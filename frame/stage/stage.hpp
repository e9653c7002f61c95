// An attempt as the player sees and hears it: its events become sounds and particles, and its
// marks are kept for the X-ray.
#pragma once

#include "play/attempt.hpp"
#include "screen/canvas.hpp"
#include "stage/particles.hpp"

namespace hittest_frame {

// After an ending, nothing on the screen moves for longer than this.
constexpr float secondsToCelebrate = 5;

struct Stage {
    Attempt attempt;
    Particles particles{};
    float secondsOver = 0; // since the attempt was won or lost
    Marks marks{};         // of the last tick; wanted() only while the X-ray is on

    // The World a tick ago, unless the picture should show the true tick, and how far on from it
    // the picture is.
    std::shared_ptr<const Simulation> before{};
    float share = 1;

    // What never changes, as it was last shown: in ordinary play, and under the X-ray in each
    // theme.
    mutable std::shared_ptr<const Image> scenery{};
    mutable std::array<std::shared_ptr<const Image>, 2> dimScenery{};
};

// One tick with these keys, or else with the script's.
void tick(Stage& stage, std::optional<Keys> keys, Speaker& speaker);

// How the end of this attempt looks and sounds.
Effect endingOf(const Attempt& attempt);

// Moves on whatever runs by the clock and not by ticks.
void animate(Stage& stage, float seconds);

void rewindTo(Stage& stage, int tick);

// Switches the X-ray, and brings its marks up to date.
void setXray(Stage& stage, bool on);

// What the deciding test was about or, if there was none, the player.
Circle focusOf(const Attempt& attempt, const Marks& marks);

// The part of the level's coordinates that is shown.
Rect viewOf(const Attempt& attempt);

// The ground, the level's pictures and the game's own scenery, in the level's coordinates.
void drawScenery(const Attempt& attempt, Canvas& world);

// How far the picture is from the tick before to the last one, and the World as it is drawn there.
float shareShown(const Stage& stage);
std::unique_ptr<Simulation> worldShown(const Stage& stage);

// The level, everything in it and its particles, as large as fits in `place`. `extra` draws in the
// level's coordinates, under the particles.
void drawStage(const Stage& stage, const Canvas& canvas, Rect place, const Drawing& extra = {});

} // namespace hittest_frame
