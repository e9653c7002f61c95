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

void keepEarlier(std::optional<Bounce>& next, std::optional<Hit> hit, std::size_t ball,
                 std::optional<std::size_t> otherBall)
{
    if (hit && (!next || hit->time < next->hit.time)) {
        next = Bounce{*hit, ball, otherBall};
    }
}

std::optional<Bounce> nextBounce(const World& world, float timeLeft, Marks& marks)
{
    std::optional<Bounce> next;
    for (std::size_t i = 0; i < world.balls.size(); ++i) {
        const Ball& ball = world.balls[i];
        keepEarlier(next, sweepWalls(world, ball.shape, ball.velocity * timeLeft), i, std::nullopt);
    }
    for (const Pair pair : nearbyPairs(world, timeLeft, marks)) {
        // Seen from the second ball, only the first one moves.
        const Ball& a = world.balls[pair.first];
        const Ball& b = world.balls[pair.second];
        const Vec2 move = (a.velocity - b.velocity) * timeLeft;
        keepEarlier(next, unlessGentle(sweep(a.shape, move, b.shape), move), pair.first,
                    pair.second);
    }
    return next;
}

void advance(World& world, float time, Marks& marks)
{
    for (Ball& ball : world.balls) {
        const Vec2 from = ball.shape.centre;
        ball.shape.centre += ball.velocity * time;
        marks.line({from, ball.shape.centre}, Ink::tested);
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
    Marks& marks = report.marks;
    float timeLeft = 1;
    for (std::size_t bounces = 0; bounces < mostBounces; ++bounces) {
        const std::optional<Bounce> next = nextBounce(world, timeLeft, marks);
        if (!next) {
            advance(world, timeLeft, marks);
            marks.verdict(false, 0, magnified(world.balls.front()),
                          "nothing lies on the whole path of {} pixels, so it rolls on",
                          {length(world.balls.front().velocity)});
            return;
        }
        const float time = timeLeft * next->hit.time;
        advance(world, time, marks);
        timeLeft -= time;

        const Ball touching = world.balls[next->ball];
        marks.shape(touching.shape, Ink::hit);
        marks.verdict(true, 0, magnified(touching),
                      "the time of impact is {} of the tick, so it bounces there", {1 - timeLeft});
        if (next->otherBall) {
            bounceApart(world, {next->ball, *next->otherBall}, next->hit.normal, report);
        } else {
            bounceOffWall(world, next->ball, next->hit.normal, report);
        }
    }
}
