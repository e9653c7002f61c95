// What the methods share: which balls are worth testing, and what a bounce does to a velocity.

#include "rules.hpp"

#include <algorithm>

namespace {

constexpr float normalLength = 50; // pixels, as the X-ray draws it

// A disc's mass goes with its area. The pi is left out, as it would cancel.
float massOf(const Ball& ball) { return ball.shape.radius * ball.shape.radius; }

} // namespace

// The pairs that share a cell of the grid now, or could within `time` ticks.
std::vector<Pair> nearbyPairs(const World& world, float time, Marks& marks)
{
    std::vector<Rect> bounds;
    float cellSize = 0;
    for (const Ball& ball : world.balls) {
        const Vec2 move = ball.velocity * time;
        bounds.push_back(
            boundsOf(Circle{ball.shape.centre + move / 2, ball.shape.radius + length(move) / 2}));
        cellSize = std::max(cellSize, 5 * ball.shape.radius);
    }
    const Grid grid = sortIntoGrid(bounds, cellSize);
    for (const Cell& cell : grid.cells) {
        marks.cell(cell.square);
    }
    return grid.pairs;
}

// The normal points out of the wall.
void bounceOffWall(World& world, std::size_t ball, Vec2 normal, Report& report)
{
    Ball& bouncing = world.balls[ball];
    const float closing = -dot(bouncing.velocity, normal);
    if (closing <= 0) {
        return;
    }
    bouncing.velocity = reflected(bouncing.velocity, normal);
    reportCushion(world, ball, normal, closing, report);
}

// Two balls push each other only along the normal, which points from the second's centre to the
// first's. An equal and opposite push of this size turns their closing speed into the same parting
// speed, and so keeps their energy.
void bounceApart(World& world, Pair pair, Vec2 normal, Report& report)
{
    Ball& a = world.balls[pair.first];
    Ball& b = world.balls[pair.second];
    const float closing = dot(b.velocity - a.velocity, normal);
    if (closing <= 0) {
        return; // they are parting already
    }
    const float push = 2 * closing / (massOf(a) + massOf(b));
    a.velocity += normal * (push * massOf(b));
    b.velocity -= normal * (push * massOf(a));

    reportClick(world, pair, closing, report);
    report.marks.arrow(a.shape.centre, normal * normalLength, Ink::hit);
}

void reportCushion(World& world, std::size_t ball, Vec2 normal, float speed, Report& report)
{
    const Circle shape = world.balls[ball].shape;
    const Vec2 place = shape.centre - normal * shape.radius;
    world.hits += ball == 0 ? 1 : 0;
    report.event("cushion", place, speed / world.tuning.speed);
    report.marks.probe(place, true);
    report.marks.arrow(place, normal * normalLength, Ink::hit);
}

void reportClick(World& world, Pair pair, float speed, Report& report)
{
    const Circle a = world.balls[pair.first].shape;
    const Circle b = world.balls[pair.second].shape;
    const Vec2 place = between(a.centre, b.centre, a.radius / (a.radius + b.radius));
    report.marks.probe(place, true);
    if (pair.first == 0) {
        world.touchingABall = true;
    }
    if (speed > 0) {
        report.event("click", place, speed / world.tuning.speed);
    }
}

// Off the table counts as in a wall too.
bool inAWall(const World& world, Circle ball)
{
    for (const Polygon& wall : world.walls) {
        if (overlaps(ball, wall)) {
            return true;
        }
    }
    return !contains(world.table, boundsOf(ball));
}

// Wide enough to show where the ball was a tick ago.
Circle magnified(Ball ball)
{
    return {ball.shape.centre, 3 * ball.shape.radius + length(ball.velocity)};
}
