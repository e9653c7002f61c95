// The exact way to move the balls: find the earliest impact, roll to it, bounce, and look again.
// Time runs from 0 to 1 through the tick.

#include "rules.hpp"

namespace {

void rollFor(World& world, float time)
{
    for (Ball& ball : world.balls) {
        ball.shape.centre += ball.velocity * time;
    }
}

// When would ball i meet ball j? A ball that is paired with itself stands for "and the walls".
std::optional<Hit> sweepPair(const World& world, std::size_t i, std::size_t j, float timeLeft)
{
    const Ball& a = world.balls[i];
    const Ball& b = world.balls[j];
    if (i == j) {
        return sweepWalls(world, a.shape, a.velocity * timeLeft);
    }
    return sweepBall(a.shape, (a.velocity - b.velocity) * timeLeft, b.shape);
}

// Of all the impacts that would come between now and the end of the tick, which is the first?
std::optional<Impact> earliestImpact(const World& world, float now)
{
    const float timeLeft = 1 - now;
    std::optional<Impact> earliest;
    for (std::size_t i = 0; i < world.balls.size(); ++i) {
        for (std::size_t j = i; j < world.balls.size(); ++j) {
            const std::optional<Hit> hit = sweepPair(world, i, j, timeLeft);
            if (hit && (!earliest || now + hit->time * timeLeft < earliest->time)) {
                earliest = Impact{now + hit->time * timeLeft, {i, j}, hit->normal};
            }
        }
    }
    return earliest;
}

void sweepEveryPair(World& world, Report& report)
{
    float now = 0;
    for (std::size_t bounces = 0; bounces < mostBouncesEach * world.balls.size(); ++bounces) {
        const std::optional<Impact> impact = earliestImpact(world, now);
        if (!impact) {
            rollFor(world, 1 - now);
            return;
        }
        rollFor(world, impact->time - now);
        bounce(world, *impact, report);
        now = impact->time;
    }
}

} // namespace

void swept(World& world, Report& report)
{
    const std::size_t few = 40; // balls: for more, trying every pair after every bounce is too slow
    if (world.isCrowd || world.balls.size() > few) {
        sweepCrowd(world, report);
    } else {
        sweepEveryPair(world, report);
    }

    report.marks.verdict(false, 0, magnified(world.balls.front()),
                         "nothing lies on the whole path of {} pixels, so it rolls on",
                         {length(world.balls.front().velocity)});
}
