// A replay is everything needed to play an attempt again: the level, the settings and the keys.
#pragma once

#include "input/keys.hpp"
#include "input/setting.hpp"
#include "system/files.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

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
};

void addTick(Replay& replay, Keys keys);

Replay readReplay(const Path& file);
void writeReplay(const Path& file, const Replay& replay);

// A string written as a TOML value, with whatever quoting it needs.
std::string tomlString(const std::string& text);
