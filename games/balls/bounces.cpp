// What the methods share: what a bounce does to a velocity, and how it is reported.

#include "rules.hpp"

#include <algorithm>
#include <cmath>

namespace {

constexpr float normalLength = 3; // radii, as the X-ray draws it

constexpr std::size_t noisiestCrowd = 200; // balls: any more would be one long rattle

// The squash is only for show. The ball still collides as a circle.
void squash(Ball& ball, Vec2 normal, float speed)
{
    const float flattestAt = 12; // pixels per tick
    if (ball.rubber) {
        ball.squash = std::min(std::sqrt(std::abs(speed) / flattestAt), 1.0F);
        ball.squashHeading = headingOf(normal);
    }
}

} // namespace

// A disc's mass goes with its area. The pi is left out, as it would cancel.
float massOf(const Ball& ball) { return ball.shape.radius * ball.shape.radius; }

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
    a.velocity += normal * push * massOf(b);
    b.velocity -= normal * push * massOf(a);

    reportClick(world, pair, closing, report);
    if (isWatched(world, pair.first)) {
        report.marks.arrow(a.shape.centre, normal * normalLength * a.shape.radius, Ink::hit);
    }
}

void reportCushion(World& world, std::size_t ball, Vec2 normal, float speed, Report& report)
{
    if (!isWatched(world, ball)) {
        return;
    }
    Ball& bouncing = world.balls[ball];
    const Vec2 place = bouncing.shape.centre - normal * bouncing.shape.radius;
    world.hits += ball == 0 ? 1 : 0;
    squash(bouncing, normal, speed);
    report.event(bouncing.rubber ? "boing" : "cushion", place, speed / world.tuning.speed);
    report.marks.probe(place, true);
    report.marks.arrow(place, normal * normalLength * bouncing.shape.radius, Ink::hit);
}

void reportClick(World& world, Pair pair, float speed, Report& report)
{
    if (!isWatched(world, pair.first)) {
        return;
    }
    Ball& a = world.balls[pair.first];
    Ball& b = world.balls[pair.second];
    const Vec2 normal = unit(a.shape.centre - b.shape.centre);
    const Vec2 place = a.shape.centre - normal * a.shape.radius;
    world.touchingABall = world.touchingABall || pair.first == 0;
    squash(a, normal, speed);
    squash(b, -normal, speed);
    report.marks.probe(place, true);
    if (speed > 0 && (!world.isCrowd || world.balls.size() <= noisiestCrowd)) {
        report.event(a.rubber || b.rubber ? "boing" : "click", place, speed / world.tuning.speed);
    }
}

// Off the table counts as in a wall too.
bool inAWall(const World& world, Circle ball)
{
    for (const Wall& wall : world.walls) {
        if (contains(grown(wall.bounds, ball.radius), ball.centre) &&
            overlaps(ball, wall.outline)) {
            return true;
        }
    }
    return !contains(world.table, boundsOf(ball));
}
