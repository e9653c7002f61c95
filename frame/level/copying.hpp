// Gives the user a level of their own to change.
#pragma once

#include "level/level.hpp"
#include "system/files.hpp"

namespace hittest_frame {

// Copies a level into a folder, under a name that nothing there has: "my-first-bay.tmx", with its
// pictures and templates in "my-first-bay-files". A level that is only a picture has a map made for
// it. Returns the new map.
Path copyLevel(const Level& level, const Path& folder);

} // namespace hittest_frame
