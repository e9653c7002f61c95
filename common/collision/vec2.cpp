#include "collision/vec2.hpp"

#include <algorithm>

Vec2 between(Vec2 a, Vec2 b, float share) { return a + (b - a) * share; }

// Taking away the part that goes into the surface would leave a slide along it.
// Taking it away twice sends it back out.
Vec2 reflected(Vec2 velocity, Vec2 normal)
{
    return velocity - normal * (2 * dot(velocity, normal));
}

float approach(float value, float target, float step)
{
    return value < target ? std::min(value + step, target) : std::max(value - step, target);
}
