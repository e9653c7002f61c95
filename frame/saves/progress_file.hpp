// What a game remembers from one day to the next, and the file of TOML that holds it.
#pragma once

#include "game/game.hpp"
#include "system/files.hpp"

namespace hittest_frame {

constexpr unsigned largestProgressFile = 64; // megabytes

struct Best {
    Score score; // the file does not tell shots from seconds
    std::shared_ptr<const Poses> ghost{};
};

struct Saved {
    bool muted = false;
    bool fullScreen = false;
    bool light = false;
    bool ghost = true;
    int volume = 100; // per cent
    std::map<std::string, Best> bests;
};

// A file that does not exist holds nothing yet. One that has anything in it which we could not
// write back is refused.
Saved readSaved(const Path& file);

std::string textOf(const Saved& saved);

} // namespace hittest_frame
