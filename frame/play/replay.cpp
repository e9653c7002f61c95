#include "play/replay.hpp"

namespace hittest_frame {

bool isChangeOf(const ReplayEntry& entry, const std::string& name)
{
    return entry.change && entry.change->name == name;
}

void appendTick(std::vector<ReplayEntry>& entries, Keys keys)
{
    if (entries.empty() || entries.back().change || entries.back().keys != keys) {
        entries.emplace_back().keys = keys;
    }
    ++entries.back().ticks;
}

void appendChange(std::vector<ReplayEntry>& entries, const Setting& setting)
{
    for (auto entry = entries.rbegin(); entry != entries.rend() && entry->change; ++entry) {
        if (isChangeOf(*entry, setting.name)) {
            entry->change = setting;
            return;
        }
    }
    entries.push_back({.change = setting});
}

void dropTicks(std::vector<ReplayEntry>& entries, int ticks)
{
    while (!entries.empty() && entries.back().ticks <= ticks) {
        ticks -= entries.back().ticks;
        entries.pop_back();
    }
    if (!entries.empty()) {
        entries.back().ticks -= ticks;
    }
}

} // namespace hittest_frame
