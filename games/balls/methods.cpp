// The naive ways to move the balls: jump to the next position, and then look for overlaps.
// The exact way is in swept.cpp.

#include "rules.hpp"

#include "collision/overlap.hpp"

namespace {

// If the ball is past a side of the table, put it one radius from that side and negate that part
// of its velocity.
void keepOnTable(World& world, std::size_t ball, Report& report)
{
    Vec2& centre = world.balls[ball].shape.centre;
    const Vec2 inside = nearestPoint(grown(world.table, -world.balls[ball].shape.radius), centre);
    const Vec2 back = inside - centre;
    centre = inside;
    bounceOffWall(world, ball, unit({back.x, 0}), report);
    bounceOffWall(world, ball, unit({0, back.y}), report);
}

// The same for a wall at any angle.
void keepOffWalls(World& world, std::size_t ball, Report& report)
{
    Circle& shape = world.balls[ball].shape;
    for (const Segment& edge : world.edges) {
        const Vec2 nearest = nearestPoint(edge, shape.centre);
        if (overlaps(shape, Circle{nearest, 0})) {
            const Vec2 normal = unit(shape.centre - nearest);
            shape.centre = nearest + normal * shape.radius;
            bounceOffWall(world, ball, normal, report);
        }
    }
}

} // namespace

// Each ball minds the walls, and knows nothing of the other balls.
void wallsOnly(World& world, Report& report)
{
    for (std::size_t ball = 0; ball < world.balls.size(); ++ball) {
        world.balls[ball].shape.centre += world.balls[ball].velocity;
        keepOffWalls(world, ball, report);
        keepOnTable(world, ball, report);
    }
}
