// A replay is everything needed to play an attempt again: the level, the settings and the keys.
#pragma once

#include "input/keys.hpp"
#include "system/module.hpp"
#include "system/setting.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace hittest_frame {

constexpr int longestReplay = 4 * 60 * 60 * 60; // ticks: four hours at 60 a second

// Either keys held for some ticks, or a change of setting, which takes no time.
struct ReplayEntry {
    Keys keys{};
    int ticks = 0;
    std::optional<Setting> change{};
};

struct Replay {
    std::string game;
    std::string level; // a name, or a path from the replay's folder
    std::optional<std::uint32_t> seed;
    std::vector<Setting> settings; // in force from the start
    std::vector<ReplayEntry> entries;
    std::string caption{}; // shown when it ends
};

inline void appendTick(std::vector<ReplayEntry>& entries, Keys keys)
{
    if (entries.empty() || entries.back().change || entries.back().keys != keys) {
        entries.emplace_back().keys = keys;
    }
    ++entries.back().ticks;
}

} // namespace hittest_frame
