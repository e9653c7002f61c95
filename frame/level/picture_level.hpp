// A picture alone is a level: its terrain, with the start in the widest free spot and no goal.
#pragma once

#include "level/level.hpp"
#include "system/files.hpp"

namespace hittest_frame {

// Which parts of a painting are free is a guess, and so there is another way to read each one.
enum class Reading { saved, first, other };

Level readPictureLevel(const Path& file, const Painting& painting,
                       Reading reading = Reading::saved);

// From now on the picture is read as it was for this level. That is kept in a file beside it.
void saveReading(const Level& level);

} // namespace hittest_frame
