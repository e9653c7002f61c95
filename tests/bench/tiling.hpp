// Makes a large level out of a small one.
#pragma once

#include "system/files.hpp"

using namespace hittest_frame;

// Saves a map in `folder` that has this many copies of a level's objects and pictures, side by
// side, and one start.
Path tiledLevel(const Path& level, int columns, int rows, const Path& folder);
