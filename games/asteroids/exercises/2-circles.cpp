// Exercise 2: write the test for two circles.
//
// Answer true if they overlap. A circle's place is circle.centre.x and circle.centre.y, and its
// size is circle.radius. The square root of a number is std::sqrt(number).
//
// Check it:  scripts/exercise asteroids 2
// Play it:   scripts/exercise asteroids 2 --play

#include "rules.hpp"

#include <cmath>

bool myCircles(Circle a, Circle b)
{
    // This asks only if the centres are in the same place. Write something better.
    return a.centre.x == b.centre.x && a.centre.y == b.centre.y;
}
