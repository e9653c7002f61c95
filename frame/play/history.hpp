// The recent past of an attempt, for rewinding. It keeps a copy of the World now and then and
// the keys in between. Any tick can be had again by stepping forward from the copy before it.
#pragma once

#include "game/game.hpp"
#include "play/replay.hpp"

#include <deque>

namespace hittest_frame {

// An attempt at one tick.
struct Moment {
    std::unique_ptr<Simulation> world;
    std::size_t method = 0;
    std::size_t lastMethod = method; // that of the last tick or, before the first, the exact one
    int ticks = 0;
    int idleTicks = 0; // before the first key was pressed
};

Moment copyOf(const Moment& moment);
void advance(Moment& moment, Keys keys, Report& report);
void apply(const Game& game, const Setting& setting, Moment& moment);

class History {
public:
    History(const Moment& first, const Level& level);

    // Call these just before the tick or the change is made.
    void addTick(const Moment& now, Keys keys);
    void addChange(const Setting& setting);

    int earliestTick() const { return earliest; }
    bool hasATick() const { return stretches.back().ticks > 0; }

    // Forgets all that happened after this tick, changes of setting included.
    void forgetAfter(int tick);

    // Works out the latest moment again. `report` gets what happened in its last tick.
    Moment relive(const Game& game, Report& report) const;

    Keys lastKeys() const;

private:
    struct Stretch {
        Moment start;
        std::vector<ReplayEntry> entries{};
        int ticks = 0;
    };

    void joinOlderStretches();

    int ticksPerSecond;
    std::size_t mostStretches;
    int earliest;
    std::deque<Stretch> stretches; // oldest first
};

} // namespace hittest_frame
