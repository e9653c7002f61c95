// The method of swept.cpp, made quick enough for ten thousand balls. A grid finds the pairs that
// could meet, and their impacts wait in a queue. After a bounce, only its own balls look again.
//
// Until the end of the tick, a ball's centre is kept as where it would have been at time 0, had it
// always had its present velocity. So only the balls that bounce need moving before then.

#include "rules.hpp"

#include <queue>
#include <span>
#include <tuple>

namespace {

constexpr float rounding = 0.01F; // pixels: a margin that makes the quick tests safe

struct Foreseen {
    Impact impact;
    int bouncesBefore = 0; // that its balls had made. If they make more, it is out of date.
};

// A queue gives its greatest first, so sooner has to count as greater.
bool operator<(const Foreseen& a, const Foreseen& b)
{
    return std::tie(a.impact.time, a.impact.pair.first, a.impact.pair.second, a.bouncesBefore) >
           std::tie(b.impact.time, b.impact.pair.first, b.impact.pair.second, b.bouncesBefore);
}

struct Forecast {
    // Short queues are quicker than one long one, so each slice of the tick has its own.
    std::vector<std::priority_queue<Foreseen>> slices;
    std::vector<int> bounces;    // made by each ball in this tick
    std::vector<Circle> reaches; // round each ball's path, as far as the end of the tick
    float furthest = 0;          // that any reach goes from where the grid has its ball
};

Circle at(const Ball& ball, float time)
{
    return {ball.shape.centre + ball.velocity * time, ball.shape.radius};
}

Circle reachOf(const Ball& ball, float now)
{
    const Circle halfWay = at(ball, (now + 1) / 2);
    return {halfWay.centre, halfWay.radius + length(ball.velocity) * (1 - now) / 2 + rounding};
}

int bouncesOf(const Forecast& forecast, Pair pair)
{
    return forecast.bounces[pair.first] + forecast.bounces[pair.second];
}

void expect(Forecast& forecast, const std::optional<Hit>& hit, Pair pair, float now)
{
    if (hit) {
        const float time = now + hit->time * (1 - now);
        const float slice = time * static_cast<float>(forecast.slices.size() - 1);
        forecast.slices[static_cast<std::size_t>(slice)].push(
            {{time, pair, hit->normal}, bouncesOf(forecast, pair)});
    }
}

void lookAtPair(const World& world, Forecast& forecast, Pair pair, float now)
{
    const Ball& a = world.balls[pair.first];
    const Ball& b = world.balls[pair.second];
    const Vec2 move = (a.velocity - b.velocity) * (1 - now);
    if (dot(at(a, now).centre - at(b, now).centre, move) < 0) { // half of all pairs are parting
        expect(forecast, sweepBall(at(a, now), move, at(b, now)), pair, now);
    }
}

void lookAtWalls(const World& world, Forecast& forecast, std::size_t index, float now)
{
    const Ball& ball = world.balls[index];
    const Circle last = at(ball, 1);
    const bool staysOnTable = contains(grown(world.table, -last.radius - rounding), last.centre);
    if ((world.edges.empty() && staysOnTable) || ball.velocity == Vec2{}) {
        return; // as for nearly every ball
    }
    expect(forecast, sweepWalls(world, at(ball, now), ball.velocity * (1 - now)), {index, index},
           now);
}

// Queues whatever a ball that has just bounced would hit in the rest of the tick.
void lookAgain(World& world, Forecast& forecast, const Grid& grid, std::size_t index, float now)
{
    const Circle reach = forecast.reaches[index];
    lookAtWalls(world, forecast, index, now);
    for (const std::size_t other : grid.circlesNear(grown(boundsOf(reach), forecast.furthest))) {
        ++world.pairTests;
        if (overlaps(reach, forecast.reaches[other]) && other != index) {
            lookAtPair(world, forecast, pairOf(index, other), now);
        }
    }
}

} // namespace

void sweepCrowd(World& world, Report& report)
{
    const std::size_t ballsToASlice = 100;
    Forecast forecast;
    forecast.slices.resize(1 + world.balls.size() / ballsToASlice);
    forecast.bounces.resize(world.balls.size());
    forecast.reaches.reserve(world.balls.size());
    for (std::size_t i = 0; i < world.balls.size(); ++i) {
        forecast.reaches.push_back(reachOf(world.balls[i], 0));
        forecast.furthest = std::max(forecast.furthest, forecast.reaches[i].radius);
        lookAtWalls(world, forecast, i, 0);
    }
    Grid grid = gridOf(world, forecast.reaches, report.marks);
    for (const Pair pair : grid.overlappingPairs()) {
        lookAtPair(world, forecast, pair, 0);
    }
    world.pairTests = grid.tests;

    std::size_t bouncesLeft = mostBouncesEach * world.balls.size();
    float end = 1;
    for (std::priority_queue<Foreseen>& queue : forecast.slices) {
        while (!queue.empty() && bouncesLeft > 0) {
            const auto [impact, bouncesBefore] = queue.top();
            queue.pop();
            if (bouncesBefore != bouncesOf(forecast, impact.pair)) {
                continue;
            }
            const std::array<std::size_t, 2> both{impact.pair.first, impact.pair.second};
            const std::span involved(both.data(), both[0] == both[1] ? 1 : 2);
            for (const std::size_t i : involved) {
                world.balls[i].shape = at(world.balls[i], impact.time);
            }
            bounce(world, impact, report);
            for (const std::size_t i : involved) {
                world.balls[i].shape = at(world.balls[i], -impact.time);
                ++forecast.bounces[i];
                const Circle reach = forecast.reaches[i] = reachOf(world.balls[i], impact.time);
                forecast.furthest =
                    std::max(forecast.furthest,
                             distance(reach.centre, grid.circles[i].centre) + reach.radius);
            }
            for (const std::size_t i : involved) {
                lookAgain(world, forecast, grid, i, impact.time);
            }
            end = --bouncesLeft == 0 ? impact.time : 1;
        }
    }
    for (Ball& ball : world.balls) {
        ball.shape = at(ball, end);
    }
}
