// Finds a game's levels and solutions by name.
#pragma once

#include "game/game.hpp"
#include "system/files.hpp"

// The levels that come with the game, in order.
std::vector<Path> levelFiles(const Game& game);

// `reference` is a level's name, or a path from `folder`. `where` is who asked, for an error.
Path findLevel(const Game& game, const std::string& reference, const Path& folder,
               const std::string& where);

// The reverse: how a replay kept in `folder` should refer to a level.
std::string referenceTo(const Game& game, const Path& level, const Path& folder);

// The replay that wins a level, if it has one, is here.
Path solutionFile(const Path& level);

// The replay that shows a method's flaw.
Path flawFile(const Game& game, const std::string& method);

// The name under which a level's best is saved. One that comes with the game goes by its own name.
// Any other goes by what is in it as well, so that editing it starts a new best.
std::string bestKey(const Game& game, const Level& level);
