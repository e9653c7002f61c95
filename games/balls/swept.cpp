// The exact way to move the balls. Work out when in the tick each bounce would come, and make them
// in that order. A bounce changes where its balls are going, so theirs are then worked out again.
//
// Time runs from 0 to 1 through the tick. Until the end, a ball's centre is kept as where it would
// have been at time 0, had it always had its present velocity. So only the balls that bounce need
// any work before then.

#include "rules.hpp"

#include <algorithm>
#include <queue>
#include <tuple>

namespace {

// Rounding can leave a ball creeping into what it has just bounced off. A hit this gentle is
// passed over, or we would make the same bounce for ever.
constexpr float gentlest = 0.0001F; // pixels

struct Bounce {
    float time = 0;
    Pair pair; // for a wall, both are the same ball
    Vec2 normal;
    int bouncesBefore = 0; // that its balls had made when it was foreseen
};

// The queue gives its greatest first, so sooner has to count as greater.
bool operator<(const Bounce& a, const Bounce& b)
{
    return std::tie(a.time, a.pair.first, a.pair.second, a.bouncesBefore) >
           std::tie(b.time, b.pair.first, b.pair.second, b.bouncesBefore);
}

struct Forecast {
    Neighbours neighbours;    // as the balls stood at time 0
    std::vector<int> bounces; // that each ball has made in this tick
    float fastest = 0;        // no ball is further than this from where it stood
    std::priority_queue<Bounce> queue{};
};

int bouncesOf(const Forecast& forecast, Pair pair)
{
    return forecast.bounces[pair.first] + forecast.bounces[pair.second];
}

Circle at(const Ball& ball, float time)
{
    return {ball.shape.centre + ball.velocity * time, ball.shape.radius};
}

std::optional<Hit> unlessGentle(std::optional<Hit> hit, Vec2 move)
{
    return hit && -dot(move, hit->normal) > gentlest ? hit : std::nullopt;
}

void expect(Forecast& forecast, std::optional<Hit> hit, Pair pair, float now)
{
    if (hit) {
        forecast.queue.push(
            {now + hit->time * (1 - now), pair, hit->normal, bouncesOf(forecast, pair)});
    }
}

// Queues whatever a ball would hit between now and the end of the tick. Balls before `firstOther`
// are left out, which at the start of the tick saves testing each pair twice.
void lookAhead(World& world, Forecast& forecast, std::size_t index, float now,
               std::size_t firstOther, Marks& marks)
{
    const Circle ball = at(world.balls[index], now);
    const Vec2 move = world.balls[index].velocity * (1 - now);
    expect(forecast, sweepWalls(world, ball, move), {index, index}, now);

    const Circle reach{ball.centre + move / 2, ball.radius + length(move) / 2 + forecast.fastest};
    findNear(forecast.neighbours, reach, isWatched(world, index), marks);
    for (const std::size_t other : forecast.neighbours.found) {
        if (other < firstOther || other == index) {
            continue;
        }
        ++world.pairTests;
        const Circle then = world.balls[other].shape;
        const float limit = reach.radius + then.radius;
        if (lengthSquared(then.centre - reach.centre) > limit * limit) {
            continue; // a quick way to see that most are out of reach
        }
        // Seen from the second ball, only the first one moves.
        const Pair pair{std::min(index, other), std::max(index, other)};
        const Ball& a = world.balls[pair.first];
        const Ball& b = world.balls[pair.second];
        const Vec2 closing = (a.velocity - b.velocity) * (1 - now);
        expect(forecast, unlessGentle(sweep(at(a, now), closing, at(b, now)), closing), pair, now);
    }
}

void explain(const Ball& ball, float time, Marks& marks)
{
    marks.shape(ball.shape, Ink::hit);
    marks.verdict(true, 0, magnified(ball),
                  "the time of impact is {} of the tick, so it bounces there", {time});
}

void makeBounce(World& world, Forecast& forecast, const Bounce& bounce, Report& report)
{
    const auto [first, second] = bounce.pair;
    const std::vector<std::size_t> involved =
        first == second ? std::vector{first} : std::vector{first, second};
    for (const std::size_t index : involved) {
        world.balls[index].shape = at(world.balls[index], bounce.time);
    }
    if (isWatched(world, first)) {
        explain(world.balls[first], bounce.time, report.marks);
    }
    if (first == 0) {
        world.path.push_back(world.balls.front().shape.centre);
    }
    if (first == second) {
        bounceOffWall(world, first, bounce.normal, report);
    } else {
        bounceApart(world, bounce.pair, bounce.normal, report);
    }
    for (const std::size_t index : involved) {
        world.balls[index].shape = at(world.balls[index], -bounce.time);
        forecast.fastest = std::max(forecast.fastest, length(world.balls[index].velocity));
        ++forecast.bounces[index];
    }
    for (const std::size_t index : involved) {
        lookAhead(world, forecast, index, bounce.time, 0, report.marks);
    }
}

} // namespace

// The first wall, or side of the table, that a ball would hit during a move.
std::optional<Hit> sweepWalls(const World& world, Circle ball, Vec2 move)
{
    std::optional<Hit> first;
    if (!contains(world.table, boundsOf(Circle{ball.centre + move, ball.radius}))) {
        for (const Segment& side : sidesOf(world.table)) {
            first = earlier(first, unlessGentle(sweep(ball, move, side), move));
        }
    }
    for (const Segment& edge : world.edges) {
        first = earlier(first, unlessGentle(sweep(ball, move, edge), move));
    }
    return first;
}

void swept(World& world, Report& report)
{
    Forecast forecast{neighboursIn(world), std::vector<int>(world.balls.size())};
    for (const Ball& ball : world.balls) {
        forecast.fastest = std::max(forecast.fastest, length(ball.velocity));
    }
    for (std::size_t i = 0; i < world.balls.size(); ++i) {
        lookAhead(world, forecast, i, 0, i + 1, report.marks);
    }

    // A ball jammed in a gap could bounce without end. Past a limit, the tick ends early.
    std::size_t bouncesLeft = 16 * world.balls.size();
    float end = 1;
    while (!forecast.queue.empty() && bouncesLeft > 0) {
        const Bounce next = forecast.queue.top();
        forecast.queue.pop();
        if (next.bouncesBefore == bouncesOf(forecast, next.pair)) { // otherwise it is out of date
            makeBounce(world, forecast, next, report);
            end = --bouncesLeft == 0 ? next.time : 1;
        }
    }
    for (Ball& ball : world.balls) {
        ball.shape = at(ball, end);
    }
    report.marks.verdict(false, 0, magnified(world.balls.front()),
                         "nothing lies on the whole path of {} pixels, so it rolls on",
                         {length(world.balls.front().velocity)});
}
