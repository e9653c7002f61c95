#include "play/timeline.hpp"

#include <algorithm>

namespace hittest_frame {
namespace {

Settings changeAt(const std::map<int, Settings>& changes, int tick)
{
    const auto found = changes.find(tick);
    return found == changes.end() ? Settings{} : found->second;
}

} // namespace

void Timeline::addToScript(Keys keys, int ticks)
{
    keysFrom[scriptEnd] = keys;
    scriptEnd += ticks;
}

void Timeline::addToScript(const Settings& change)
{
    scripted[scriptEnd] = scriptedAt(scriptEnd).with(change);
    ruledByScript = ruledByScript.with(change);
}

Keys Timeline::keysAt(int tick) const
{
    const auto next = keysFrom.upper_bound(tick);
    return next == keysFrom.begin() ? Keys{} : std::prev(next)->second;
}

Settings Timeline::scriptedAt(int tick) const { return changeAt(scripted, tick); }

Settings Timeline::chosenAt(int tick) const { return changeAt(chosen, tick); }

void Timeline::setKeys(int tick, Keys keys)
{
    if (keys == keysAt(tick)) {
        return;
    }
    if (tick + 1 < scriptEnd) {
        keysFrom[tick + 1] = keysAt(tick + 1); // the rest of the script stays as it is
    }
    keysFrom.erase(tick);
    if (keys != keysAt(tick)) {
        keysFrom[tick] = keys;
    }
}

void Timeline::choose(int tick, const Settings& change)
{
    chosen[tick] = chosenAt(tick).with(change);
}

// It leaves nothing ahead but what is still the script's.
void Timeline::overruleScript(int tick, const Settings& settings)
{
    ruledByScript = ruledByScript.without(settings);
    keysFrom.erase(keysFrom.lower_bound(std::max(tick, scriptEnd)), keysFrom.end());
    for (auto later = scripted.upper_bound(tick); later != scripted.end(); ++later) {
        Settings& change = later->second;
        change = change.without(change.without(ruledByScript));
    }
}

void Timeline::abandonScript(int tick)
{
    scriptEnd = 0;
    overruleScript(tick, ruledByScript);
}

void Timeline::forgetAfter(int tick)
{
    chosen.erase(chosen.lower_bound(tick), chosen.end());
    overruleScript(tick, {});
}

} // namespace hittest_frame
