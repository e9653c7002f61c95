#include "game/game.hpp"

#include <algorithm>

namespace hittest_frame {

Game gameAbout(const About& about)
{
    Game game{about, {}, {}, nullptr};
    for (const Effect& usual : {Effect{"attempt-won", "win", Burst::confetti, palette::yellow},
                                Effect{"attempt-lost", "lose", Burst::dust, palette::mist}}) {
        if (!effectCalled(about, usual.event)) {
            game.about.effects.push_back(usual);
        }
    }
    return game;
}

void addMethod(Game& game, const char* name, const char* description)
{
    game.methods.push_back({name, description});
}

void addKnob(Game& game, KnobInfo knob)
{
    for (const Mode& mode : game.about.modes) {
        for (const Setting& setting : mode.settings) {
            knob.choosesAMode = knob.choosesAMode || setting.name == knob.name;
        }
    }
    game.knobs.push_back(std::move(knob));
}

void addBoard(Game& game, Board (*board)()) { game.board = board(); }

std::optional<Effect> effectCalled(const About& about, const std::string& event)
{
    const auto found = std::find_if(about.effects.begin(), about.effects.end(),
                                    [&](const Effect& effect) { return effect.event == event; });
    return found == about.effects.end() ? std::nullopt : std::optional(*found);
}

} // namespace hittest_frame
