// A model answer to exercise 2 of balls.

#include "rules.hpp"

void myBounce(Ball& a, Ball& b)
{
    const Vec2 normal = unit(a.shape.centre - b.shape.centre);
    const float closing = dot(b.velocity - a.velocity, normal);
    if (closing <= 0) {
        return;
    }
    const float push = 2 * closing / (massOf(a) + massOf(b));
    a.velocity += normal * push * massOf(b);
    b.velocity -= normal * push * massOf(a);
}
