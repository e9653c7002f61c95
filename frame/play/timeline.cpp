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

Timeline::Timeline(const Game& game, const std::vector<ReplayEntry>& script,
                   const Settings& overruled)
{
    for (const ReplayEntry& entry : script) {
        if (entry.change) {
            const Settings change = parsed(game, {*entry.change}, overruled);
            scripted[scriptEnd] = scriptedAt(scriptEnd).with(change);
            ruledByScript = ruledByScript.with(change);
        } else if (entry.ticks > 0) {
            keysFrom[scriptEnd] = entry.keys;
            scriptEnd += entry.ticks;
        }
    }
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

void Timeline::overruleScript(int tick, const Settings& settings)
{
    ruledByScript = ruledByScript.without(settings);
    trimAfter(tick);
}

void Timeline::abandonScript(int tick)
{
    scriptEnd = 0;
    overruleScript(tick, ruledByScript);
}

void Timeline::forgetAfter(int tick)
{
    chosen.erase(chosen.lower_bound(tick), chosen.end());
    trimAfter(tick);
}

// Leaves nothing ahead but what is still the script's.
void Timeline::trimAfter(int tick)
{
    keysFrom.erase(keysFrom.lower_bound(std::max(tick, scriptEnd)), keysFrom.end());
    for (auto later = scripted.upper_bound(tick); later != scripted.end(); ++later) {
        Settings& change = later->second;
        change = change.without(change.without(ruledByScript));
    }
}

std::vector<ReplayEntry> Timeline::entriesUpTo(int lastTick, const Game& game) const
{
    std::vector<ReplayEntry> entries;
    for (int tick = 0; tick <= lastTick; ++tick) {
        for (const Setting& setting : writtenOut(game, scriptedAt(tick).with(chosenAt(tick)))) {
            entries.push_back({.change = setting});
        }
        if (tick < lastTick) {
            appendTick(entries, keysAt(tick));
        }
    }
    return entries;
}

} // namespace hittest_frame
