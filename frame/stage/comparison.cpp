#include "stage/comparison.hpp"

#include <cmath>

namespace hittest_frame {
namespace {

Stage stillOf(const Attempt& attempt)
{
    Stage still{.attempt = attempt.fork(attempt.method()), .marks = attempt.inspect()};
    still.marks.remark = "On tick " + std::to_string(attempt.ticks()) + ", where they parted";
    return still;
}

} // namespace

// Two methods that agree may still round differently, so a hair's breadth does not count.
bool differ(const Status& a, const Status& b)
{
    const float hair = 0.01F;
    const bool scoreDiffers =
        !a.tallies.empty() && !b.tallies.empty() && a.tallies[0].count != b.tallies[0].count;
    return scoreDiffers || distance(a.position, b.position) > hair ||
           std::abs(a.speed - b.speed) > hair ||
           std::abs(turnBetween(a.heading, b.heading)) > hair || a.outcome != b.outcome;
}

Comparison compareWith(const Stage& player)
{
    const Attempt& attempt = player.attempt;
    const std::size_t exact = attempt.game().methods.size() - 1;
    Stage twin{attempt.fork(attempt.onExactMethod() ? 0 : exact), player.particles};
    setXray(twin, player.marks.wanted());
    return {std::move(twin), attempt.method(), attempt.ticks()};
}

bool follow(Comparison& comparison, const Stage& player)
{
    const Attempt& attempt = player.attempt;
    Stage& twin = comparison.twin;
    if (attempt.method() != comparison.playersMethod ||
        attempt.ticks() < twin.attempt.earliestTick()) {
        return false;
    }
    if (attempt.ticks() < comparison.ticks) {
        rewindTo(twin, attempt.ticks());
        if (comparison.parting && comparison.parting->tick > attempt.ticks()) {
            comparison.parting.reset();
        }
    } else if (attempt.ticks() > comparison.ticks) {
        Speaker silent;
        tick(twin, attempt.lastKeys(), silent);
        if (!comparison.parting && differ(attempt.status(), twin.attempt.status())) {
            Stage ours = stillOf(attempt);
            Stage theirs = stillOf(twin.attempt);
            const Stage& hit =
                theirs.marks.deciding && theirs.marks.deciding->touched ? theirs : ours;
            const Circle disputed = focusOf(hit.attempt, hit.marks);
            comparison.parting = {attempt.ticks(), disputed, std::move(ours), std::move(theirs)};
        }
    }
    twin.attempt.change({.knobs = attempt.settings().knobs});
    comparison.ticks = attempt.ticks();
    return true;
}

} // namespace hittest_frame
