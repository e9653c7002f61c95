// The recent past of an attempt, for rewinding. It keeps a copy of the World now and then. Any tick
// can be had again by stepping forward along the Timeline from the copy before it.
#pragma once

#include "play/timeline.hpp"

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
void apply(const Settings& settings, Moment& moment);

// One tick, and then the changes that the script makes after it.
void advance(Moment& moment, const Timeline& timeline, Report& report);

class History {
public:
    explicit History(const Level& level);

    // Call this at the start, and after each tick.
    void note(const Moment& now);
    void forgetAfter(int tick);

    int earliestTick() const { return copies.front().ticks; }

    // The moment just after this tick. `report` gets what happened in it, unless it is the
    // earliest.
    Moment relive(int tick, const Timeline& timeline, Report& report) const;

private:
    int ticksPerSecond;
    std::size_t mostCopies;
    std::deque<Moment> copies; // oldest first
};

} // namespace hittest_frame
