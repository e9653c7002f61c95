// Makes a level from a picture alone. The picture is its terrain, and it has no goal.
#pragma once

#include "level/level.hpp"
#include "system/files.hpp"

namespace hittest_frame {

// The start is in the middle of the largest free square, facing the longest way that is clear.
Level readPictureLevel(const Path& file, bool hasRoad);

} // namespace hittest_frame
