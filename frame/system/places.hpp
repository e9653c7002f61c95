// Where things are kept on this computer.
#pragma once

#include "system/files.hpp"

// The levels, pictures and sounds that come with the games. They are found from the running
// program's own file, so an installed copy can be moved.
Path assetsFolder();

// A game's own asset, such as "sounds/crash.wav", or else the one that all the games share.
Path findAsset(const std::string& game, const std::string& name);

// Where a game keeps what belongs to the user. It may not exist yet.
Path userFolder(const std::string& game);
