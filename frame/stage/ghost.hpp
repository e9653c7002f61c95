// The ghost: an earlier run that races beside the player, and touches nothing.
#pragma once

#include "play/attempt.hpp"
#include "saves/progress_file.hpp"

namespace hittest_frame {

// Gives a level the best run as its ghost. Failing that, a shipped level gets its solution, slowed
// to the pace of the next medal. A level where things move gets none: the ghost sets off when the
// player does, and so would ride on platforms that are not there.
void chooseGhost(const Game& game, const std::optional<Best>& best, Level& level);

// Not in a contest, or if a knob has been changed, as then the two runs would not compare.
bool racesAGhost(const Attempt& attempt);

void drawGhost(const Attempt& attempt, Canvas& world);

} // namespace hittest_frame
