// The naive ways to move the balls: jump to the next position, and then look for overlaps.
// The exact way is in swept.cpp. The first, walls-only, is in classic.cpp.

#include "rules.hpp"

#include "collision/contact.hpp"

namespace {

void jumpAhead(World& world)
{
    for (Ball& ball : world.balls) {
        ball.shape.centre += ball.velocity;
    }
}

// The sides of the table are handled the tutorial's way, by keepInBox() in classic.cpp.
void keepOnTable(World& world, std::size_t ball, Report& report)
{
    Circle& shape = world.balls[ball].shape;
    Vec2& velocity = world.balls[ball].velocity;
    const Rect room = grown(world.table, -shape.radius);
    const Vec2 predicted = shape.centre;
    keepInBox(shape.centre, velocity, room);

    if (shape.centre != predicted) {
        const Vec2 normal = unit(shape.centre - predicted);
        reportCushion(world, ball, normal, dot(velocity, normal), report);
    }
    if (isWatched(world, ball)) {
        markRoom(world.balls[ball], predicted, room, report.marks);
    }
}

// A wall at any angle: push the ball out the shortest way, and reflect it.
void keepOffWalls(World& world, std::size_t ball, Report& report)
{
    Circle& shape = world.balls[ball].shape;
    for (const Segment& edge : world.edges) {
        const std::optional<Contact> touch = contact(shape, edge);
        if (touch || ball == 0) {
            markWall(world.balls[ball], edge, touch.has_value(), report.marks);
        }
        if (touch) {
            shape.centre += touch->normal * touch->depth;
            bounceOffWall(world, ball, touch->normal, report);
        }
    }
}

} // namespace

// The walls come last, so that no ball is left pushed into one by another ball.
void bounceOffWalls(World& world, Report& report)
{
    for (std::size_t ball = 0; ball < world.balls.size(); ++ball) {
        keepOffWalls(world, ball, report);
        const Circle& shape = world.balls[ball].shape;
        if (ball == 0 || !contains(grown(world.table, -shape.radius), shape.centre)) {
            keepOnTable(world, ball, report); // the X-ray shows the first ball's test in any case
        }
    }
}

// Send overlapping balls back the way they came. That is right only for a head-on hit of twins.
// And if they still overlap a tick later they are reversed again, and again.
void reverse(World& world, Report& report)
{
    jumpAhead(world);
    for (const Pair pair : overlappingPairs(world, report.marks)) {
        Ball& a = world.balls[pair.first];
        Ball& b = world.balls[pair.second];
        a.velocity = -a.velocity;
        b.velocity = -b.velocity;
        reportClick(world, pair, length(a.velocity - b.velocity), report);
    }
    bounceOffWalls(world, report);
}

// Move overlapping balls apart and bounce them properly. But like the other naive methods, it sees
// only where a ball lands, and nothing that it jumped over.
void impulse(World& world, Report& report)
{
    jumpAhead(world);
    for (const Pair pair : overlappingPairs(world, report.marks)) {
        Circle& a = world.balls[pair.first].shape;
        Circle& b = world.balls[pair.second].shape;
        // An earlier push may have parted them already.
        if (const std::optional<Contact> touch = contact(a, b)) {
            a.centre += touch->normal * (touch->depth / 2);
            b.centre -= touch->normal * (touch->depth / 2);
            bounceApart(world, pair, touch->normal, report);
        }
    }
    bounceOffWalls(world, report);
}
