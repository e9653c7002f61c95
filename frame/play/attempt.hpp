// One try at one level. It steps the World, plays the keys of a replay, records what is pressed,
// and can go back. It needs no window.
#pragma once

#include "play/history.hpp"
#include "play/plan.hpp"

namespace hittest_frame {

class Attempt {
public:
    Attempt(const Game& game, Level level, const Plan& plan);

    // A second attempt that starts from this one's present moment, on another method.
    Attempt fork(std::size_t otherMethod) const;

    // How this one would end, if the rest of its script were played on that method.
    Attempt playedOut(std::size_t otherMethod) const;

    // One tick by hand, which abandons an unfinished script, or one from the script.
    // Nothing moves once the attempt is over.
    void play(Keys keys, Report& report);
    void playScript(Report& report);
    void finishScript();

    // A change of method or knobs, from now on. It overrules any that the script would make.
    void change(const Settings& wanted);

    // Goes back to just after this tick, or as near as the history reaches.
    void rewindTo(int tick);

    // The marks that the last tick made, had by running that tick again with the X-ray on.
    // Before the first tick, they are those of a tick with no keys.
    Marks inspect() const;

    // The method and every knob: as they are, as they were at the start, and as they are but for
    // those that the script changes.
    Settings settings() const;
    const Settings& firstSettings() const { return settingsAtStart; }
    Settings usersSettings() const { return settings().without(timeline.scriptsOwn()); }

    // Without those that do nothing in this game, so that they cannot start the clock.
    Keys inUse(Keys keys) const;

    // Is it on the method and the tuning that the level itself asks for?
    bool onLevelsMethod() const { return now.method == asDrawn->method; }
    bool onLevelsTuning() const;
    bool onExactMethod() const { return now.method + 1 == rules->methods.size(); }
    bool hasNewMethod() const { return now.method != now.lastMethod; } // which no tick has used yet

    // The first thing that the level's maker should be told about it, or "".
    std::string warning() const;

    // Does the method hold the player fast?
    bool trapped() const;

    int scriptLength() const { return timeline.scriptLength(); }
    bool scriptLeft() const { return now.ticks < scriptLength() && !over(); }
    bool hadAKey() const { return now.ticks > now.idleTicks; }
    bool over() const { return latest.outcome != Outcome::playing; }

    const Game& game() const { return *rules; }
    const Level& level() const { return *map; }
    const Simulation& simulation() const { return *now.world; }
    Status status() const { return latest; }
    std::size_t method() const { return now.method; }
    int ticks() const { return now.ticks; }
    int earliestTick() const { return history.earliestTick(); }
    Keys lastKeys() const { return timeline.keysAt(now.ticks - 1); }
    Plan recording() const;

    // The clock starts at the first key, so reading is free, unless the game keeps its own.
    int ticksRun() const { return now.ticks - (keepsOwnClock() ? 0 : now.idleTicks); }
    float seconds() const; // with penalties

private:
    Attempt(const Attempt& original, Moment moment);
    void step(Keys keys, Report& report);
    bool keepsOwnClock() const;

    const Game* rules;
    std::shared_ptr<const Level> map;
    std::shared_ptr<const Moment> asDrawn; // the start, with only the level's settings
    Moment now;
    Status latest; // of `now`. It is asked for often, and a crowd's takes some working out.
    Timeline timeline;
    History history;
    Settings settingsAtStart;
    Settings askedFor; // at the start, which a recording must ask for too
};

// Loads the plan's level, too.
Attempt begin(const Game& game, const Plan& plan);

// A line for the terminal about a picture that could be read two ways, or "".
std::string doubtAbout(const Level& level);

// What the arrows do on this level.
std::string controlsOf(const Attempt& attempt);

// report.cpp: how it stands, as the TOML that --headless prints.
std::string reportOf(const Attempt& attempt);

} // namespace hittest_frame
