// The method and the knobs. Levels, replays and the command line all come through parsed(), so they
// accept the same things and give the same errors.
#pragma once

#include "game/game.hpp"

#include <map>

namespace hittest_frame {

// It may name only some of them. Each goes by its place in the Game's list.
struct Settings {
    std::optional<std::size_t> method{};
    std::map<std::size_t, float> knobs{};

    bool isEmpty() const { return !method && knobs.empty(); }

    Settings with(const Settings& other) const;    // which overrules these
    Settings without(const Settings& other) const; // those that the other does not name
    Settings unlike(const Settings& other) const;  // those that it does not have the same

    bool operator==(const Settings& other) const = default;
};

// One that `overruled` names is passed over, and so need not make sense.
Settings parsed(const Game& game, const std::vector<Setting>& written,
                const Settings& overruled = {});

// Such a knob is set in the level menu, and is no part of the tuning.
bool choosesAMode(const Game& game, std::size_t knob);

// The method comes first.
std::vector<Setting> writtenOut(const Game& game, const Settings& settings);

} // namespace hittest_frame
