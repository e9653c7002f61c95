// Small pictures of the levels, for the level menu. Each needs its level loaded, so they are made a
// few at a time and the menu opens at once.
#pragma once

#include "game/game.hpp"
#include "system/files.hpp"

class Previews {
public:
    explicit Previews(const Game& played) : game(&played) {}

    // The next call of photograph() may make this many.
    void allow(std::size_t count) { allowed = count; }
    void photograph(const std::vector<Path>& levels, const Canvas& canvas);

    // Null if it has not been made yet, or the level is broken.
    std::shared_ptr<const Image> of(const Path& level) const;

private:
    const Game* game;
    std::size_t allowed = 0;
    std::map<Path, std::shared_ptr<const Image>> pictures;
};
