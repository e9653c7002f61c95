// A model answer to exercise 3 of asteroids.

#include "rules.hpp"

Circle circleIn(Rect square)
{
    const float width = square.right - square.left;
    return {centreOf(square), width / 2}; // the width is the diameter
}

bool myHit(Rect shot, Rect rock) { return overlaps(circleIn(shot), circleIn(rock)); }
