// Beetles walk to and fro. Landing on one squashes it, and touching any other side costs a life.

#include "rules.hpp"

namespace {

constexpr float bounceShare = 0.7F; // of a jump
constexpr float forgiven = 6;       // pixels, of a graze or of a late landing

// It turns at a wall, at spikes, and where there is no ground under its next step.
void crawl(Beetle& beetle, const World& world, Marks& marks)
{
    const Rect moved = shifted(beetle.body, {beetle.direction, 0});
    const Vec2 foot{beetle.direction > 0 ? moved.right - 0.5F : moved.left + 0.5F,
                    moved.bottom + 0.5F};
    const bool ledge = !world.rock->solid(foot);
    if (ledge || solidUnder(*world.rock, moved) || onSpikes(world, moved)) {
        beetle.direction = -beetle.direction;
    } else {
        beetle.body = moved;
    }
    marks.shape(beetle.body, Ink::real);
    marks.probe(foot, !ledge);
}

} // namespace

// An overlap says that they met, but not which side was hit: after a fast fall, the feet are deep
// in the beetle. So we ask where the feet were before this tick's move.
void meetBeetles(World& world, Rect before, Report& report)
{
    for (Beetle& beetle : world.beetles) {
        if (beetle.squashed) {
            continue;
        }
        crawl(beetle, world, report.marks);
        const bool fromAbove = before.bottom <= beetle.body.top + forgiven;
        if (!overlaps(world.body, fromAbove ? beetle.body : grown(beetle.body, -forgiven))) {
            continue;
        }
        markBeetle(before, beetle.body, fromAbove, report.marks);
        if (fromAbove) {
            beetle.squashed = true;
            world.velocity.y = -bounceShare * world.tuning.jump;
            world.touching.bottom = false;
            report.event("squash", centreOf(beetle.body));
        } else {
            loseALife(world, report);
        }
    }
}
