// Counts laps. Only the next checkpoint counts, and only forwards, so a short cut gains nothing
// and neither does driving to and fro over the line.

#include "rules.hpp"

#include "collision/overlap.hpp"

void passCheckpoints(World& world, Segment path, Report& report)
{
    if (world.checkpoints.empty()) {
        return;
    }
    const Checkpoint& next = world.checkpoints[world.nextCheckpoint];
    const bool forwards = dot(path.to - path.from, next.ahead) > 0;
    if (!forwards || !crossing(path, next.line)) {
        return;
    }
    world.nextCheckpoint = (world.nextCheckpoint + 1) % world.checkpoints.size();
    if (world.nextCheckpoint == 0) {
        ++world.laps;
    }
    report.event(world.nextCheckpoint == 0 ? "lap" : "checkpoint", path.to);
}
