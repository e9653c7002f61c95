#include "play/script.hpp"

#include <algorithm>

namespace hittest_frame {

Script::Script(std::vector<ReplayEntry> replayEntries) : entries(std::move(replayEntries))
{
    std::erase_if(entries,
                  [](const ReplayEntry& entry) { return !entry.change && entry.ticks == 0; });
}

int Script::length() const
{
    int ticks = 0;
    for (const ReplayEntry& entry : entries) {
        ticks += entry.ticks;
    }
    return ticks;
}

std::vector<Setting> Script::takeChanges()
{
    std::vector<Setting> due;
    while (!finished() && entries[next].change) {
        due.push_back(*entries[next++].change);
    }
    return due;
}

std::optional<Keys> Script::takeKeys()
{
    if (finished()) {
        return std::nullopt;
    }
    const ReplayEntry& entry = entries[next];
    ++ticksTaken;
    if (++ticksIntoEntry == entry.ticks) {
        ++next;
        ticksIntoEntry = 0;
    }
    return entry.keys;
}

void Script::seek(int tick)
{
    next = 0;
    ticksTaken = tick;
    ticksIntoEntry = tick;
    while (!finished() && ticksIntoEntry > 0 && ticksIntoEntry >= entries[next].ticks) {
        ticksIntoEntry -= entries[next++].ticks;
    }
}

bool Script::changes(const std::string& name) const
{
    return std::any_of(entries.begin(), entries.end(),
                       [&](const ReplayEntry& entry) { return isChangeOf(entry, name); });
}

void Script::dropChanges(const std::string& name)
{
    if (std::erase_if(entries, [&](const ReplayEntry& entry) { return isChangeOf(entry, name); }) >
        0) {
        seek(ticksTaken);
    }
}

} // namespace hittest_frame
