// The exact way to move the balls. Work out when in the tick the next bounce will be, roll every
// ball on to that moment, make the bounce, and repeat with what is left of the tick.

#include "rules.hpp"

namespace {

// Rounding can leave a ball creeping into what it has just bounced off. A hit this gentle is
// passed over, or we would make the same bounce for ever.
constexpr float gentlest = 0.0001F; // pixels

struct Bounce {
    Hit hit;
    std::size_t ball = 0;
    std::optional<std::size_t> otherBall; // none, for a wall
};

std::optional<Hit> unlessGentle(std::optional<Hit> hit, Vec2 move)
{
    return hit && -dot(move, hit->normal) > gentlest ? hit : std::nullopt;
}

std::optional<Bounce> nextBounce(const World& world, float timeLeft)
{
    std::optional<Bounce> next;
    for (std::size_t i = 0; i < world.balls.size(); ++i) {
        const Ball& ball = world.balls[i];
        const std::optional<Hit> wall = sweepWalls(world, ball.shape, ball.velocity * timeLeft);
        if (wall && (!next || wall->time < next->hit.time)) {
            next = Bounce{*wall, i, std::nullopt};
        }
        for (std::size_t j = i + 1; j < world.balls.size(); ++j) {
            // Seen from the other ball, only this one moves.
            const Ball& other = world.balls[j];
            const Vec2 move = (ball.velocity - other.velocity) * timeLeft;
            const std::optional<Hit> hit = unlessGentle(sweep(ball.shape, move, other.shape), move);
            if (hit && (!next || hit->time < next->hit.time)) {
                next = Bounce{*hit, i, j};
            }
        }
    }
    return next;
}

void roll(World& world, float time)
{
    for (Ball& ball : world.balls) {
        ball.shape.centre += ball.velocity * time;
    }
}

} // namespace

// The first wall, or side of the table, that a ball would hit during a move.
std::optional<Hit> sweepWalls(const World& world, Circle ball, Vec2 move)
{
    std::optional<Hit> first;
    for (const Segment& side : sidesOf(world.table)) {
        first = earlier(first, unlessGentle(sweep(ball, move, side), move));
    }
    for (const Segment& edge : world.edges) {
        first = earlier(first, unlessGentle(sweep(ball, move, edge), move));
    }
    return first;
}

void swept(World& world, Report& report)
{
    // A ball jammed in a gap could bounce without end. Past this limit it waits for the next tick.
    const std::size_t mostBounces = 16 * world.balls.size();
    float timeLeft = 1;
    for (std::size_t bounces = 0; bounces < mostBounces; ++bounces) {
        const std::optional<Bounce> next = nextBounce(world, timeLeft);
        if (!next) {
            roll(world, timeLeft);
            return;
        }
        const float time = timeLeft * next->hit.time;
        roll(world, time);
        timeLeft -= time;
        if (next->otherBall) {
            bounceApart(world, next->ball, *next->otherBall, report);
        } else {
            bounceOffWall(world, next->ball, next->hit.normal, report);
        }
    }
}
