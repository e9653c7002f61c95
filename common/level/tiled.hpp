// Reads a level from a map that the Tiled editor saved.
#pragma once

#include "level/level.hpp"
#include "system/files.hpp"

// `classes` are the objects that the game knows besides the start.
Level readLevel(const Path& file, std::vector<ObjectClass> classes, bool needsTerrain);

// Only the title, without loading any picture. A broken level gives the name of its file.
std::string readTitle(const Path& file);
