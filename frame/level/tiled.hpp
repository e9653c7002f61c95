// Reads a level from a map that the Tiled editor saved.
#pragma once

#include "level/level.hpp"
#include "system/files.hpp"

namespace hittest_frame {

// `classes` are the objects that the game knows besides the start. A game whose start has
// properties lists that too, first.
Level readLevel(const Path& file, std::vector<ObjectClass> classes, bool needsTerrain);

// Only the map's own properties, such as its title and medals, without loading any picture.
Level readProperties(const Path& file);

// The pictures that a map's layers show.
std::vector<Path> picturesIn(const Path& file);

} // namespace hittest_frame
