// Where things are kept on this computer.
#pragma once

#include "system/files.hpp"

#include <vector>

namespace hittest_frame {

// The levels, pictures and sounds that come with the games. They are found from the running
// program's own file, so an installed copy can be moved. One that is copied out by itself looks for
// `assets` beside it, or in a folder above.
Path assetsFolder();

// Where to look for a game's "sounds" or "pictures": among its own, and then the shared ones.
std::vector<Path> assetFolders(const std::string& game, const std::string& kind);

// One that is missing is refused by the path at which the game's author should put it.
Path findAsset(const std::string& game, const std::string& kind, const std::string& name);

// Where a game keeps what belongs to the user. It may not exist yet.
Path userFolder(const std::string& game);

} // namespace hittest_frame
