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

Settings Settings::with(const Settings& other) const
{
    Settings both{other.method ? other.method : method, other.knobs};
    both.knobs.insert(knobs.begin(), knobs.end()); // which replaces none
    return both;
}

Settings Settings::without(const Settings& other) const
{
    Settings rest{other.method ? std::nullopt : method, knobs};
    std::erase_if(rest.knobs, [&](const auto& knob) { return other.knobs.contains(knob.first); });
    return rest;
}

Settings Settings::unlike(const Settings& other) const
{
    Settings rest{other.method == method ? std::nullopt : method};
    std::set_difference(knobs.begin(), knobs.end(), other.knobs.begin(), other.knobs.end(),
                        std::inserter(rest.knobs, rest.knobs.end()));
    return rest;
}

Settings parsed(const Game& game, const std::vector<Setting>& written, const Settings& overruled)
{
    Settings settings;
    for (const Setting& setting : written) {
        const auto& [name, value, where] = setting;
        if (!setting.isMethod()) {
            const std::size_t index = indexOf(name, namesOf(game.knobs), "knob", where);
            const KnobInfo& knob = game.knobs[index];
            if (!overruled.knobs.contains(index)) {
                settings.knobs[index] =
                    toNumberBetween(knob.lowest, knob.highest, value, knob.name, where);
            }
        } else if (!overruled.method) {
            settings.method = indexOf(value, namesOf(game.methods), "method", where);
        }
    }
    return settings;
}

bool choosesAMode(const Game& game, std::size_t knob)
{
    return !game.about.modes.empty() &&
           parsed(game, game.about.modes.front().settings).knobs.contains(knob);
}

std::vector<Setting> writtenOut(const Game& game, const Settings& settings)
{
    std::vector<Setting> written;
    if (settings.method) {
        written.push_back({"method", game.methods.at(*settings.method).name, ""});
    }
    for (const auto& [index, value] : settings.knobs) {
        written.push_back({game.knobs.at(index).name, fmt::to_string(value), ""});
    }
    return written;
}

} // namespace hittest_frame
