// Draws medals.
#pragma once

#include "play/scoring.hpp"
#include "screen/canvas.hpp"

namespace hittest_frame {

// No medal is drawn as an empty ring.
void drawMedal(Canvas& canvas, Medal medal, Vec2 centre, float size);

// The level's medals in a row, each with its limit. Those that `score` earns are ticked.
void drawLimits(Canvas& canvas, const Attempt& attempt, std::optional<Score> score, Rect place);

} // namespace hittest_frame
