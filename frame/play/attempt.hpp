// One try at one level. It steps the World, plays the keys of a replay, records what is pressed,
// and can go back. It needs no window.
#pragma once

#include "play/history.hpp"
#include "play/replay_file.hpp"
#include "play/script.hpp"

namespace hittest_frame {

class Attempt {
public:
    // The replay's settings go on top of the level's, and its entries wait for playScript().
    Attempt(const Game& game, Level level, const Replay& replay);

    // A second attempt that starts from this one's present moment, on another method.
    Attempt fork(std::size_t otherMethod) const;

    // How this one would end, if the rest of its script were played on that method.
    Attempt playedOut(std::size_t otherMethod) const;

    // One tick by hand, which abandons an unfinished script, or one from the script.
    // Nothing moves once the attempt is over.
    void play(Keys keys, Report& report);
    void playScript(Report& report);
    void finishScript();

    // A change of method or knob, from now on. It overrules any that the script would make.
    void change(const Setting& setting);

    // Goes back to just after this tick, or as near as the history reaches.
    void rewindTo(int tick);

    // The marks that the last tick made, had by running that tick again with the X-ray on.
    // Before the first tick, they are those of a tick with no keys.
    Marks inspect() const;

    // The method and every knob, as they are and as they were at the start.
    std::vector<Setting> settings() const;
    const std::vector<Setting>& firstSettings() const { return settingsAtStart; }

    // Without those that do nothing in this game, so that they cannot start the clock.
    Keys inUse(Keys keys) const;

    // Is it on the method and the tuning that the level itself asks for? The knobs that choose a
    // mode are no part of the tuning.
    bool onOwnMethod() const { return now.method == own->method; }
    bool onOwnTuning() const;

    // The first thing that the level's maker should be told about it, or "".
    std::string warning() const;

    // Does the method hold the player fast?
    bool trapped() const;

    const Script& script() const { return keysToPlay; }
    bool scriptLeft() const { return !keysToPlay.finished() && !over(); }
    bool over() const { return standing.outcome != Outcome::playing; }

    const Game& game() const { return *rules; }
    const Level& level() const { return *map; }
    const Simulation& simulation() const { return *now.world; }
    const Replay& recording() const { return recorded; }
    Status status() const { return standing; }
    std::size_t method() const { return now.method; }
    bool onExactMethod() const { return now.method + 1 == rules->methods.size(); }
    int ticks() const { return now.ticks; }
    int ticksRun() const
    {
        return now.ticks - (standing.startTick ? 0 : now.idleTicks);
    } // as a ghost counts them
    int earliestTick() const { return history.earliestTick(); }
    Keys lastKeys() const { return history.lastKeys(); }

    // The time on the clock, penalties included. It starts at the first key, so reading is free.
    float seconds() const;

private:
    Attempt(const Attempt& original, Moment moment);
    void step(Keys keys, Report& report);
    void makeChange(const Setting& setting);

    const Game* rules;
    std::shared_ptr<const Level> map;
    std::shared_ptr<const Moment> own; // the start, with only the level's settings
    Moment now;
    Status standing; // of `now`. It is asked for often, and a crowd's takes some working out.
    History history;
    Script keysToPlay;
    Replay recorded;
    std::vector<Setting> settingsAtStart;
};

// A line for the terminal about a picture that could be read two ways, or "".
std::string doubtAbout(const Level& level);

// What the arrows do on this level.
std::string controlsOf(const Attempt& attempt);

// report.cpp: how it stands, as the TOML that --headless prints.
std::string reportOf(const Attempt& attempt);

} // namespace hittest_frame
