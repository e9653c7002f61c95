// The ghost: an earlier run that races beside the player, and touches nothing.
#pragma once

#include "play/attempt.hpp"
#include "saves/progress_file.hpp"

namespace hittest_frame {

// Gives a level the best run as its ghost. Failing that, a shipped level gets its solution, slowed
// to the pace of the next medal.
void chooseGhost(const Game& game, const std::optional<Best>& best, Level& level);

// It is left out if a knob has been changed, as then the two runs would not compare.
void drawGhost(const Attempt& attempt, Canvas& world);

} // namespace hittest_frame
