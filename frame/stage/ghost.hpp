// The ghost: an earlier run that races beside the player, and touches nothing.
#pragma once

#include "play/scoring.hpp"
#include "saves/progress.hpp"
#include "stage/stage.hpp"

namespace hittest_frame {

struct Ghost {
    std::shared_ptr<const Poses> poses; // from the start of the clock
    Medal medal{};                      // whose pace it keeps, unless it is the player's best
};

// The best run. Failing that, a shipped level gets its solution, slowed to the pace of the next
// medal. A level where things move gets none: the ghost sets off when the player does, and so would
// ride on platforms that are not there.
std::optional<Ghost> ghostFor(const Attempt& start, const std::optional<Best>& best);

void drawGhost(const Ghost& ghost, const Stage& stage, Canvas& world);

} // namespace hittest_frame
