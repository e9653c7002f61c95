// The classic tutorial: a rectangle that floats over a drawn floor, and sinks until it rests.

#include "rules.hpp"

#include <cmath>

const Tuning classicTuning{
    .speed = 2, // pixels per tick, along each axis
};

void classicStep(World& world, Keys keys, Method method, Report& report)
{
    const float pixels = std::round(world.tuning.speed);
    const Vec2 from = centreOf(world.body);

    walk(world, arrowDirection(keys) * pixels, method, report);

    // Sinking is a move of its own. If it happened only when no key was held, the walker could
    // walk on air.
    if (!keys.up && !keys.down) {
        walk(world, {0, pixels}, method, report);
    }

    world.velocity = centreOf(world.body) - from;
    finishTick(world, keys, report);
}
