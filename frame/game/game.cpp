#include "game/game.hpp"

#include <algorithm>

namespace hittest_frame {

void complete(Game& game)
{
    for (const Effect& usual : {Effect{"attempt-won", "win", Burst::confetti, palette::yellow},
                                Effect{"attempt-lost", "lose", Burst::dust, palette::mist}}) {
        if (!effectCalled(game.about, usual.event)) {
            game.about.effects.push_back(usual);
        }
    }
    for (KnobInfo& knob : game.knobs) {
        for (const Mode& mode : game.about.modes) {
            for (const Setting& setting : mode.settings) {
                knob.choosesAMode = knob.choosesAMode || setting.name == knob.name;
            }
        }
    }
}

std::optional<Effect> effectCalled(const About& about, const std::string& event)
{
    const auto found = std::find_if(about.effects.begin(), about.effects.end(),
                                    [&](const Effect& effect) { return effect.event == event; });
    return found == about.effects.end() ? std::nullopt : std::optional(*found);
}

} // namespace hittest_frame
