// A model answer to exercise 2 of asteroids.

#include "rules.hpp"

#include <cmath>

bool myCircles(Circle a, Circle b)
{
    const float dx = b.centre.x - a.centre.x;
    const float dy = b.centre.y - a.centre.y;
    return std::sqrt(dx * dx + dy * dy) < a.radius + b.radius;
}
