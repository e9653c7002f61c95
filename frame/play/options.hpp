// The command line, which is the same for every game.
#pragma once

#include "game/game.hpp"

#include <cstdint>
#include <optional>

struct Options {
    std::string level;
    std::vector<Setting> settings; // from --method and --set, one for each name
    std::optional<std::uint32_t> seed;
    std::string record;
    std::string replay;
    std::string screenshot;
    bool headless = false;
    bool xray = false;
    bool compare = false;
    bool fullScreen = false;
    bool mute = false;
    bool list = false;
    bool keepBests = true;
};

// Gives nothing if it has answered --help or --version, which leaves nothing to do.
std::optional<Options> readOptions(const Game& game, int argc, char** argv);
