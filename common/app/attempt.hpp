// One try at one level. It steps the World, plays the keys of a replay, and records what is
// pressed. It needs no window.
#pragma once

#include "game/game.hpp"
#include "input/replay.hpp"

// Reads a level, and refuses it if it does not suit the game.
Level loadLevel(const Game& game, const Path& file);

class Attempt {
public:
    // The script's settings go on top of the level's, and its entries wait for playScript().
    Attempt(const Game& game, Level level, Replay script);

    // One tick with these keys, or with the script's next. Nothing moves once the attempt is over.
    Report play(Keys keys);
    Report playScript();
    void finishScript();

    bool scriptLeft() const { return !over() && nextEntry < script.entries.size(); }
    bool over() const { return status().outcome != Outcome::playing; }

    const Game& game() const { return *rules; }
    const Level& level() const { return map; }
    const Simulation& simulation() const { return *world; }
    const Replay& recording() const { return recorded; }
    Status status() const { return world->status(); }
    std::size_t method() const { return methodInUse; }
    int ticks() const { return ticksPlayed; }

    // The time on the clock, penalties included.
    float seconds() const;

private:
    void apply(const Setting& setting);
    void skipToKeys();

    const Game* rules;
    Level map;
    std::unique_ptr<Simulation> world;
    std::size_t methodInUse;
    int ticksPlayed = 0;
    Replay recorded;
    Replay script;
    std::size_t nextEntry = 0;
    int ticksIntoEntry = 0;
};

// The TOML that --headless prints.
std::string reportOf(const Attempt& attempt);

// What the arrows do on this level.
const std::string& controlsOf(const Attempt& attempt);
