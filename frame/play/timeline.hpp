// An attempt's keys and changes of setting, tick by tick. Behind the present it is what was played,
// for rewinding and recording. Ahead of it is what is left of the script, if a replay gave one.
//
// Between one tick and the next, the script's changes are made first, and then the user's.
#pragma once

#include "play/settings.hpp"

namespace hittest_frame {

constexpr int longestReplay = 4 * 60 * 60 * 60; // ticks: four hours at 60 a second

// `tick` always counts those that have been played so far.
class Timeline {
public:
    void addToScript(Keys keys, int ticks);
    void addToScript(const Settings& change);
    void endScriptAt(int tick) { scriptEnd = tick; } // which makes a recording of what was played

    int scriptLength() const { return scriptEnd; }
    const Settings& scriptsOwn() const { return ruledByScript; } // all that the script changes

    // The next tick's keys, and the changes that come before it.
    Keys keysAt(int tick) const;
    Settings scriptedAt(int tick) const;
    Settings chosenAt(int tick) const;

    void setKeys(int tick, Keys keys);
    void choose(int tick, const Settings& change);

    // From this tick on, the script does not change these settings, or does nothing at all.
    void overruleScript(int tick, const Settings& settings);
    void abandonScript(int tick);

    // Forgets all that the user did after this tick. The script stays, to be played again.
    void forgetAfter(int tick);

private:
    std::map<int, Keys> keysFrom; // each is held until the next
    std::map<int, Settings> scripted;
    std::map<int, Settings> chosen;
    int scriptEnd = 0;
    Settings ruledByScript;
};

} // namespace hittest_frame
