// Finds a game's levels and solutions, and loads the levels.
#pragma once

#include "game/game.hpp"
#include "level/picture_level.hpp"
#include "system/files.hpp"

namespace hittest_frame {

// The levels that come with the game, in order.
std::vector<Path> shippedLevels(const Game& game);

// Where the user keeps levels of their own. It may not exist yet.
Path ownLevelFolder(const Game& game);

// The shipped levels, and then the user's: each map in their folder and, in a game with terrain,
// each picture that none of those maps shows.
std::vector<Path> allLevels(const Game& game);

// Is this picture part of `level`, or of any level in the menu?
bool isInUse(const Game& game, const Path& level, const Path& picture);

bool isShipped(const Game& game, const Path& level);

// Reads a map or a picture, and refuses it if it does not suit the game.
Level loadLevel(const Game& game, const Path& file);

// A level that is a picture, read the other way.
Level swappedLevel(const Game& game, const Level& level);

// `reference` is a level's name, or a path from `folder`. `where` is who asked, for an error.
Path findLevel(const Game& game, const std::string& reference, const Path& folder,
               const std::string& where);

// The reverse: how a replay kept in `folder` should refer to a level. It refuses one that a replay
// could not find again.
std::string referenceTo(const Game& game, const Path& level, const Path& folder);

// The replay that wins a level, if it has one, is here.
Path solutionFile(const Path& level);

// The replay that shows a method's flaw.
Path flawFile(const Game& game, const std::string& method);

// The name under which a level's best is saved. One that comes with the game goes by its own name.
// Any other goes by what is in it as well, so that editing it starts a new best. So does a new
// edition of the level or of the rules: the names of all its editions are listed, newest first.
std::string bestKey(const Game& game, const Level& level);
std::vector<std::string> bestKeys(const Game& game, const Level& level);

} // namespace hittest_frame
