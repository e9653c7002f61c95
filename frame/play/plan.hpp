// Works out what to play from the command line and the replay that it names.
#pragma once

#include "play/attempt.hpp"
#include "play/options.hpp"

namespace hittest_frame {

struct Plan {
    Path level; // empty for the level menu
    Replay script;
};

// Whatever the options name overrides the replay, changes made in play included.
Plan makePlan(const Game& game, const Options& options);

// The plan of a replay file on its own.
Plan planOf(const Game& game, const Path& replay);

Attempt begin(const Game& game, const Plan& plan);

} // namespace hittest_frame
