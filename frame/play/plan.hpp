// Works out what to play from the command line and the replay that it names.
#pragma once

#include "play/attempt.hpp"
#include "play/options.hpp"

namespace hittest_frame {

struct Plan {
    Path level; // empty for the level menu
    Script script;
};

// Whatever `overruling` names overrides the replay, changes made in play included. A mistake late
// in the replay is refused at once, not when its turn comes.
Script scriptOf(const Game& game, const Replay& replay, const Settings& overruling = {});

Plan makePlan(const Game& game, const Options& options);

// The plan of a replay file on its own.
Plan planOf(const Game& game, const Path& replay);

Attempt begin(const Game& game, const Plan& plan);

} // namespace hittest_frame
