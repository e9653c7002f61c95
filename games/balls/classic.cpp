// The classic tutorial: a ball that bounces round a box for ever.

#include "rules.hpp"

#include <algorithm>
#include <cmath>

const Tuning classicTuning{
    .speed = 20, // pixels per tick, along each axis
    .friction = 0,
};

void classicStep(World& world, Keys keys, Method moveBalls, Report& report)
{
    const float nudge = 0.5F; // pixels per tick, gained each tick that an arrow is held
    const float limit = world.tuning.speed;

    Vec2& velocity = world.balls.front().velocity;
    if (keys != Keys{}) {
        velocity += arrowDirection(keys) * nudge;
        velocity = {std::clamp(velocity.x, -limit, limit), std::clamp(velocity.y, -limit, limit)};
    }

    roll(world, moveBalls, report); // the tutorial's method is the one below
}

// Add the velocity to the position, and only then look at the walls. A ball knows nothing of the
// other balls. For the sides of the box, bounceOffWalls() calls keepInBox().
void wallsOnly(World& world, Report& report)
{
    for (Ball& ball : world.balls) {
        ball.shape.centre += ball.velocity;
    }
    bounceOffWalls(world, report);
}

// If the ball is past a wall, put it one radius from that wall and turn that part of its velocity
// back. `room` is where its centre may be: the box, less one radius on every side.
void keepInBox(Vec2& centre, Vec2& velocity, Rect room)
{
    if (centre.x < room.left) {
        centre.x = room.left;
        velocity.x = std::abs(velocity.x);
    }
    if (centre.x > room.right) {
        centre.x = room.right;
        velocity.x = -std::abs(velocity.x);
    }
    if (centre.y < room.top) {
        centre.y = room.top;
        velocity.y = std::abs(velocity.y);
    }
    if (centre.y > room.bottom) {
        centre.y = room.bottom;
        velocity.y = -std::abs(velocity.y);
    }
}
