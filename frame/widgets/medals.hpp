// Scores, the medals that they earn, and how both are shown.
#pragma once

#include "play/attempt.hpp"
#include "screen/canvas.hpp"

namespace hittest_frame {

// Shots, or seconds to the nearest hundredth, so that what is shown is what is judged. Lower is
// better, so the points of an endless level have a minus sign.
float scoreOf(const Attempt& attempt);

// A place in medalNames: 0 is gold.
using Medal = std::optional<std::size_t>;
Medal medalFor(float score, const MedalLimits& limits);

// The best that is still in reach or, where points add up, the next.
Medal medalToAimFor(const Attempt& attempt);

// "12.30 s", or for a limit "12.3 s". In a game of shots, "4 shots".
std::string scoreText(const Game& game, float score);
std::string limitText(const Attempt& attempt, float limit);

// No medal is drawn as an empty ring.
void drawMedal(Canvas& canvas, Medal medal, Vec2 centre, float size);

// The level's medals in a row, each with its limit. Those that `score` earns are ticked.
void drawLimits(Canvas& canvas, const Attempt& attempt, std::optional<float> score, Rect place);

} // namespace hittest_frame
