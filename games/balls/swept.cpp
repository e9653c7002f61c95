// The exact way to move the balls. Work out when in the tick each bounce would come, and make them
// in that order. A bounce changes where its balls are going, so theirs are then worked out again.
//
// Time runs from 0 to 1 through the tick. Until the end, a ball's centre is kept as where it would
// have been at time 0, had it always had its present velocity. So only the balls that bounce need
// any work before then.

#include "rules.hpp"

#include <array>
#include <queue>
#include <span>
#include <tuple>

namespace {

// Rounding can leave a ball creeping into what it has just bounced off. A hit this gentle is
// passed over, or we would make the same bounce for ever.
constexpr float gentlest = 0.0001F; // pixels

constexpr float rounding = 0.01F; // pixels: a margin that makes the quick tests safe

struct Bounce {
    float time = 0;
    Pair pair; // for a wall, both are the same ball
    Vec2 normal;
    int bouncesBefore = 0; // that its balls had made when it was foreseen
};

// The queue gives its greatest first, so sooner has to count as greater.
inline bool operator<(const Bounce& a, const Bounce& b)
{
    if (a.time != b.time) {
        return a.time > b.time;
    }
    return std::tie(a.pair.first, a.pair.second, a.bouncesBefore) >
           std::tie(b.pair.first, b.pair.second, b.bouncesBefore);
}

// The bounces that are foreseen. Short queues are quicker than one long one, so each slice of the
// tick has its own.
using Forecast = std::vector<std::priority_queue<Bounce>>;

int bouncesOf(const World& world, Pair pair)
{
    return world.balls[pair.first].bounces + world.balls[pair.second].bounces;
}

inline Circle at(const Ball& ball, float time)
{
    return {ball.shape.centre + ball.velocity * time, ball.shape.radius};
}

bool isFirm(const std::optional<Hit>& hit, Vec2 move)
{
    return hit && -dot(move, hit->normal) > gentlest;
}

std::optional<Hit> firmHit(Circle ball, Vec2 move, Segment wall)
{
    const std::optional<Hit> hit = sweep(ball, move, wall);
    return isFirm(hit, move) ? hit : std::nullopt;
}

void expect(const World& world, Forecast& forecast, const Hit& hit, Pair pair, float now)
{
    const float time = now + hit.time * (1 - now);
    const auto slice = static_cast<std::size_t>(time * static_cast<float>(forecast.size() - 1));
    forecast[slice].push({time, pair, hit.normal, bouncesOf(world, pair)});
}

// The circle that holds a ball's whole path, from now to the end of the tick.
inline Circle reachOf(const Ball& ball, float now)
{
    const Circle halfWay = at(ball, (now + 1) / 2);
    return {halfWay.centre, halfWay.radius + length(ball.velocity) * (1 - now) / 2 + rounding};
}

// Seen from the second ball, only the first one moves.
inline void lookAtPair(const World& world, Forecast& forecast, Pair pair, float now)
{
    const Ball& a = world.balls[pair.first];
    const Ball& b = world.balls[pair.second];
    const Vec2 closing = (a.velocity - b.velocity) * (1 - now);
    const std::optional<Hit> hit = sweep(at(a, now), closing, at(b, now));
    if (isFirm(hit, closing)) {
        expect(world, forecast, *hit, pair, now);
    }
}

inline void lookAtWalls(const World& world, Forecast& forecast, std::size_t index, float now)
{
    const Ball& ball = world.balls[index];
    const Circle last = at(ball, 1);
    const bool staysOnTable = contains(grown(world.table, -last.radius - rounding), last.centre);
    if ((world.edges.empty() && staysOnTable) || ball.velocity == Vec2{}) {
        return; // as for nearly every ball, in a crowd and in a game
    }
    if (const std::optional<Hit> hit =
            sweepWalls(world, at(ball, now), ball.velocity * (1 - now))) {
        expect(world, forecast, *hit, {index, index}, now);
    }
}

// Queues whatever a ball that has just bounced would hit in the rest of the tick.
void lookAgain(const World& world, Forecast& forecast, std::size_t index, float now)
{
    lookAtWalls(world, forecast, index, now);
    const Circle reach = reachOf(world.balls[index], now);
    world.grid->move(index, reach);
    for (const std::size_t other : world.grid->overlapping(reach)) {
        if (other != index) {
            lookAtPair(world, forecast, pairOf(index, other), now);
        }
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
    const std::array<std::size_t, 2> both{first, second};
    const std::span<const std::size_t> involved(both.data(), first == second ? 1 : 2);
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
        ++world.balls[index].bounces;
    }
    for (const std::size_t index : involved) {
        lookAgain(world, forecast, index, bounce.time);
    }
}

} // namespace

// The first wall, or side of the table, that a ball would hit during a move.
std::optional<Hit> sweepWalls(const World& world, Circle ball, Vec2 move)
{
    std::optional<Hit> first;
    if (!contains(world.table, boundsOf(Circle{ball.centre + move, ball.radius}))) {
        for (const Segment& side : sidesOf(world.table)) {
            first = earlier(first, firmHit(ball, move, side));
        }
    }
    for (const Segment& edge : world.edges) {
        first = earlier(first, firmHit(ball, move, edge));
    }
    return first;
}

void swept(World& world, Report& report)
{
    const std::size_t ballsToASlice = 100;
    Forecast forecast(1 + world.balls.size() / ballsToASlice);
    world.grid->clear();
    for (std::size_t i = 0; i < world.balls.size(); ++i) {
        world.grid->add(reachOf(world.balls[i], 0));
        lookAtWalls(world, forecast, i, 0);
    }
    sortGrid(world, report.marks);
    for (const Pair pair : world.grid->overlappingPairs()) {
        lookAtPair(world, forecast, pair, 0);
    }

    // A ball jammed in a gap could bounce without end. Past a limit, the tick ends early.
    std::size_t bouncesLeft = 16 * world.balls.size();
    float end = 1;
    for (std::priority_queue<Bounce>& queue : forecast) {
        while (!queue.empty() && bouncesLeft > 0) {
            const Bounce next = queue.top();
            queue.pop();
            if (next.bouncesBefore == bouncesOf(world, next.pair)) { // or it is out of date
                makeBounce(world, forecast, next, report);
                end = --bouncesLeft == 0 ? next.time : 1;
            }
        }
    }
    for (Ball& ball : world.balls) {
        ball.shape = at(ball, end);
    }
    world.pairTests = world.grid->tests();
    report.marks.verdict(false, 0, magnified(world.balls.front()),
                         "nothing lies on the whole path of {} pixels, so it rolls on",
                         {length(world.balls.front().velocity)});
}
