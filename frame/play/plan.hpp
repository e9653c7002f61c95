// What to play: what the command line asks for, and the replays that it can name.
#pragma once

#include "play/timeline.hpp"
#include "system/files.hpp"

namespace hittest_frame {

// These are the same in every game.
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

// Everything needed to start an attempt or, with keys, to play one again.
struct Plan {
    Path level{}; // empty for the level menu
    std::optional<std::uint32_t> seed{};
    Settings settings{}; // on top of the level's
    Timeline timeline{};
    std::string caption{}; // shown when the keys run out
};

// Whatever the options name overrides the replay, changes made in play included.
Plan makePlan(const Game& game, const Options& options);

// The plan of a replay file on its own.
Plan planOf(const Game& game, const Path& replay);

// replay_file.cpp. For these, the level is as the file has it: a name, or a path from its folder.
Plan readReplay(const Game& game, const Path& file, const Settings& overruling = {});
void writeReplay(const Game& game, const Path& file, const Plan& plan);
void checkIsAReplay(const Path& file); // of any game

// A string written as a TOML value, with whatever quoting it needs.
std::string tomlString(const std::string& text);

} // namespace hittest_frame
