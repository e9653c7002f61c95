// Reads through a replay's entries, one tick at a time.
#pragma once

#include "play/replay.hpp"

namespace hittest_frame {

class Script {
public:
    explicit Script(std::vector<ReplayEntry> replayEntries = {});

    int length() const; // in ticks
    bool finished() const { return next == entries.size(); }

    // The changes of setting that come before the next tick, and then that tick's keys.
    std::vector<Setting> takeChanges();
    std::optional<Keys> takeKeys();

    // Goes to just after this tick.
    void seek(int tick);

    bool changes(const std::string& name) const;
    void dropChanges(const std::string& name);

private:
    std::vector<ReplayEntry> entries;
    std::size_t next = 0;
    int ticksIntoEntry = 0;
    int ticksTaken = 0;
};

} // namespace hittest_frame
