// What a bounce does to a ball's velocity. Deciding that there is a bounce is the methods' job.

#include "rules.hpp"

namespace {

// A disc's mass goes with its area. The pi is left out, as it would cancel.
float massOf(const Ball& ball) { return ball.shape.radius * ball.shape.radius; }

} // namespace

void bounceOffWall(World& world, std::size_t ball, Vec2 normal, Report& report)
{
    Ball& bouncing = world.balls[ball];
    const float closing = -dot(bouncing.velocity, normal);
    if (closing <= 0) {
        return;
    }
    bouncing.velocity = reflected(bouncing.velocity, normal);
    world.hits += ball == 0 ? 1 : 0;
    report.event("cushion", bouncing.shape.centre - normal * bouncing.shape.radius,
                 closing / world.tuning.speed);
}

// Two balls push each other only along the line between their centres. An equal and opposite push
// of this size turns their closing speed into the same parting speed, and so keeps their energy.
void bounceApart(World& world, std::size_t first, std::size_t second, Report& report)
{
    Ball& a = world.balls[first];
    Ball& b = world.balls[second];
    const Vec2 normal = unit(b.shape.centre - a.shape.centre);
    const float closing = dot(a.velocity - b.velocity, normal);
    if (closing <= 0) {
        return; // they are parting already
    }
    const float push = 2 * closing / (massOf(a) + massOf(b));
    a.velocity -= normal * (push * massOf(b));
    b.velocity += normal * (push * massOf(a));
    world.hits += first == 0 ? 1 : 0;
    report.event("click", a.shape.centre + normal * a.shape.radius, closing / world.tuning.speed);
}
