#include "play/settings.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace hittest_frame {
namespace {

std::size_t indexOf(const std::string& name, const std::vector<std::string>& names,
                    const std::string& kind, const std::string& where)
{
    const auto found = std::find(names.begin(), names.end(), plainName(name));
    if (found == names.end()) {
        refuse(where, fmt::format("there is no {0} called {1}; the {0}s are {2}", kind,
                                  inQuotes(name), listed(names)));
    }
    return found - names.begin();
}

} // namespace

std::size_t methodIndex(const Game& game, const Setting& setting)
{
    return indexOf(setting.value, namesOf(game.methods), "method", setting.where);
}

KnobValue knobValue(const Game& game, const Setting& setting)
{
    const std::size_t index = indexOf(setting.name, namesOf(game.knobs), "knob", setting.where);
    const KnobInfo& knob = game.knobs[index];
    return {index,
            toNumberBetween(knob.lowest, knob.highest, setting.value, knob.name, setting.where)};
}

Setting checked(const Game& game, const Setting& setting)
{
    return setting.name == "method" ? methodSetting(game, methodIndex(game, setting))
                                    : knobSetting(game, knobValue(game, setting));
}

Setting methodSetting(const Game& game, std::size_t index)
{
    return {"method", game.methods.at(index).name, game.about.name};
}

Setting knobSetting(const Game& game, KnobValue knob)
{
    return {game.knobs.at(knob.index).name, fmt::to_string(knob.value), game.about.name};
}

} // namespace hittest_frame
