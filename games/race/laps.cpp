// Counts laps. Only the next checkpoint counts, and only forwards, so a short cut gains nothing
// and neither does driving to and fro over the line.

#include "rules.hpp"

#include "level/level.hpp"

bool crosses(Segment path, Segment line, Vec2 ahead)
{
    return dot(path.to - path.from, ahead) > 0 && crossing(path, line);
}

float secondsIn(const World& world, int ticks)
{
    return static_cast<float>(ticks) / static_cast<float>(world.ticksPerSecond);
}

std::size_t nextCheckpoint(const World& world, const Racer& racer)
{
    return world.checkpoints.empty() ? 0 : racer.splits.size() % world.checkpoints.size();
}

// A rival drives on after it has finished, but that does not count.
std::size_t gatesPassed(const World& world, const Racer& racer)
{
    return std::min(racer.splits.size(), lapsToWin * world.checkpoints.size());
}

int lapsDone(const World& world, const Racer& racer)
{
    return world.checkpoints.empty()
               ? 0
               : static_cast<int>(racer.splits.size() / world.checkpoints.size());
}

bool hasFinished(const World& world, const Racer& racer)
{
    return lapsDone(world, racer) >= lapsToWin;
}

void passCheckpoints(const World& world, Racer& racer, Segment path, Report& report)
{
    const std::size_t count = world.checkpoints.size();
    if (count == 0) {
        return;
    }
    const Checkpoint& next = world.checkpoints[nextCheckpoint(world, racer)];
    const bool passed = crosses(path, next.line, next.ahead);
    report.marks.line(next.line, inkFor(passed));
    report.marks.arrow(middleOf(next.painted), next.ahead * 40, Ink::tested);
    if (passed) {
        racer.missedCheckpoint = false;
        racer.splits.push_back(world.ticks);
        if (racer.splits.size() == lapsToWin * count) {
            const float overshoot = dot(path.to - next.line.from, next.ahead);
            racer.finishTick =
                world.ticks - double{overshoot / dot(path.to - path.from, next.ahead)};
        }
        report.event(nextCheckpoint(world, racer) == 0 ? "lap" : "checkpoint", path.to);
        return;
    }

    // Passing a later gate means that the next has been missed. Passing the previous one does not.
    for (std::size_t later = 1; later + 1 < count && !racer.missedCheckpoint; ++later) {
        const Checkpoint& gate = world.checkpoints[(nextCheckpoint(world, racer) + later) % count];
        if (crosses(path, gate.painted, gate.ahead)) {
            racer.missedCheckpoint = true;
            report.event("missed", path.to);
        }
    }
}

// It is told as the player passes a gate. A ghost is only a list of places, so its time there is
// found by taking it round the gates.
float behindGhost(const World& world, const std::vector<Pose>& ghost)
{
    const std::vector<int>& splits = world.racers.front().splits;
    if (splits.empty() || splits.back() != world.ticks) {
        return 0;
    }
    std::size_t passed = 0;
    for (std::size_t i = 1; i < ghost.size(); ++i) {
        const Checkpoint& next = world.checkpoints[passed % world.checkpoints.size()];
        passed +=
            crosses({ghost[i - 1].position, ghost[i].position}, next.line, next.ahead) ? 1 : 0;
        if (passed == splits.size()) {
            return secondsIn(world, world.ticks - static_cast<int>(i + 1)); // the first is tick 1
        }
    }
    return 0;
}

// Laps are counted from 0. The first is timed from the end of the countdown.
float lapSeconds(const World& world, const Racer& racer, int lap)
{
    const std::size_t count = world.checkpoints.size();
    const int began = lap == 0 ? world.startTick : racer.splits.at(lap * count - 1);
    return secondsIn(world, racer.splits.at((lap + 1) * count - 1) - began);
}
