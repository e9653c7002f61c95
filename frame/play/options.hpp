// What the command line can ask for, which is the same in every game.
#pragma once

#include "play/settings.hpp"

#include <cstdint>
#include <optional>

namespace hittest_frame {

struct Options {
    std::string level{};
    Settings settings{}; // from --method, --set and --players
    std::optional<std::uint32_t> seed{};
    std::string record{};
    std::string replay{};
    std::string screenshot{};
    bool headless = false;
    bool xray = false;
    bool compare = false;
    bool board = false;
    bool mistakes = false;
    bool light = false;
    bool fullScreen = false;
    bool mute = false;
    bool list = false;
    bool keepBests = true;
};

} // namespace hittest_frame
