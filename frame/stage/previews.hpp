// What the level menu can show of a level only by loading it. Previews are made a few at a time, so
// that the menu opens at once.
#pragma once

#include "game/game.hpp"
#include "system/files.hpp"

#include <set>

namespace hittest_frame {

struct Preview {
    std::shared_ptr<const Image> picture{}; // null until it is made, or if the level is broken
    std::vector<std::string> bestKeys{};
    Score::Unit unit = Score::Unit::seconds;
    bool isBroken = false;
};

class Previews {
public:
    explicit Previews(const Game& played) : game(&played) {}

    // Makes those that are missing, but no more than `allowed`.
    void photograph(const std::vector<Path>& levels, std::size_t allowed, const Canvas& canvas);

    // The files may have changed. Each old preview is shown until its new one is made.
    void renew() { upToDate.clear(); }

    Preview of(const Path& level) const;

private:
    const Game* game;
    std::map<Path, Preview> previews;
    std::set<Path> upToDate;
};

} // namespace hittest_frame
