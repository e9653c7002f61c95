// What the level menu can show of a level only by loading it. Previews are made a few at a time, so
// that the menu opens at once.
#pragma once

#include "game/game.hpp"
#include "system/files.hpp"

#include <set>

namespace hittest_frame {

struct Preview {
    std::shared_ptr<const Image> picture; // null until it is made, or if the level is broken
    std::vector<std::string> bestKeys;
    bool isBroken = false;
};

class Previews {
public:
    explicit Previews(const Game& played) : game(&played) {}

    // The next call of photograph() may make this many.
    void allow(std::size_t count) { allowed = count; }
    void photograph(const std::vector<Path>& levels, const Canvas& canvas);

    // The files may have changed. Each old preview is shown until its new one is made.
    void renew() { upToDate.clear(); }

    Preview of(const Path& level) const;

private:
    const Game* game;
    std::size_t allowed = 0;
    std::map<Path, Preview> previews;
    std::set<Path> upToDate;
};

} // namespace hittest_frame
