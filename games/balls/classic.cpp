// The classic tutorial: a ball that bounces round a box for ever.

#include "rules.hpp"

#include <algorithm>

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

    // The tutorial's way of moving the ball is wallsOnly(), in methods.cpp.
    roll(world, moveBalls, report);
}
