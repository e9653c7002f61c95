// Checks a Setting against a game's methods and knobs. Levels, replays and the command line all
// come through here, so they accept the same things and give the same errors.
#pragma once

#include "game/game.hpp"

namespace hittest_frame {

std::size_t methodIndex(const Game& game, const Setting& setting);

struct KnobValue {
    std::size_t index = 0;
    float value = 0;
};
KnobValue knobValue(const Game& game, const Setting& setting);

// The same setting, spelt the way we write it.
Setting checked(const Game& game, const Setting& setting);
Setting methodSetting(const Game& game, std::size_t index);
Setting knobSetting(const Game& game, KnobValue knob);

} // namespace hittest_frame
