// Counts laps. Only the next checkpoint counts, and only forwards, so a short cut gains nothing
// and neither does driving to and fro over the line.

#include "rules.hpp"

#include "level/level.hpp"

namespace {

bool crosses(Segment path, Segment line, Vec2 ahead)
{
    return dot(path.to - path.from, ahead) > 0 && crossing(path, line);
}

// How far ahead of the ghost, or behind it, the car was at the latest checkpoint.
void compareWithGhost(const World& world, Report& report)
{
    const std::size_t latest = world.splits.size() - 1;
    if (latest < world.ghostSplits.size()) {
        report.popup(secondsIn(world, world.splits[latest] - world.ghostSplits[latest]),
                     world.car.centre);
    }
}

} // namespace

float secondsIn(const World& world, int ticks)
{
    return static_cast<float>(ticks) / static_cast<float>(world.ticksPerSecond);
}

std::size_t nextCheckpoint(const World& world)
{
    return world.checkpoints.empty() ? 0 : world.splits.size() % world.checkpoints.size();
}

int lapsDone(const World& world)
{
    return world.checkpoints.empty()
               ? 0
               : static_cast<int>(world.splits.size() / world.checkpoints.size());
}

void passCheckpoints(World& world, Segment path, Report& report)
{
    const std::size_t count = world.checkpoints.size();
    if (count == 0) {
        return;
    }
    const Checkpoint& next = world.checkpoints[nextCheckpoint(world)];
    const bool passed = crosses(path, next.line, next.ahead);
    report.marks.line(next.line, inkFor(passed));
    report.marks.arrow(middleOf(next.painted), next.ahead * 40, Ink::tested);
    if (passed) {
        world.missedCheckpoint = false;
        world.splits.push_back(world.ticks);
        report.event(nextCheckpoint(world) == 0 ? "lap" : "checkpoint", path.to);
        compareWithGhost(world, report);
        return;
    }

    // Passing a later gate means that the next has been missed. Passing the previous one does not.
    for (std::size_t later = 1; later + 1 < count && !world.missedCheckpoint; ++later) {
        const Checkpoint& gate = world.checkpoints[(nextCheckpoint(world) + later) % count];
        if (crosses(path, gate.painted, gate.ahead)) {
            world.missedCheckpoint = true;
            report.event("missed", path.to);
        }
    }
}

// A ghost is only a list of places, so its times are found by taking it round the checkpoints.
std::vector<int> splitsOf(const std::vector<Pose>& ghost, World world)
{
    Vec2 from = world.car.centre;
    for (const Pose& pose : ghost) {
        Report unseen;
        ++world.ticks;
        passCheckpoints(world, {from, pose.position}, unseen);
        from = pose.position;
    }
    return world.splits;
}

// Laps are counted from 0. The first is timed from the end of the countdown.
float lapSeconds(const World& world, int lap)
{
    const std::size_t count = world.checkpoints.size();
    const int began = lap == 0 ? world.startTick : world.splits.at(lap * count - 1);
    return secondsIn(world, world.splits.at((lap + 1) * count - 1) - began);
}
