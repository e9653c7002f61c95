// Ways to decide how much of the car is on the grass, from the naive to the exact.

#include "rules.hpp"

std::array<Vec2, 4> wheelsOf(Box car)
{
    const Vec2 trackAndWheelbase{20, 27}; // pixels between the wheels, across and along
    return cornersOf({car.centre, trackAndWheelbase, car.heading});
}

// Test one pixel: the one that the car's centre is about to reach.
float centrePoint(Box /*car*/, Box moved, const Mask& grass)
{
    return grass.solid(moved.centre) ? 1 : 0;
}

// Test every pixel that each wheel rolls over on its way.
float sweptWheels(Box car, Box moved, const Mask& grass)
{
    const std::array<Vec2, 4> from = wheelsOf(car);
    const std::array<Vec2, 4> to = wheelsOf(moved);
    float share = 0;
    for (std::size_t wheel = 0; wheel < 4; ++wheel) {
        if (solidAlong(grass, {from[wheel], to[wheel]})) {
            share += 0.25F;
        }
    }
    return share;
}
