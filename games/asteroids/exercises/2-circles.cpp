// Exercise 2: write the test for two circles.
//
// This is a function. The game gives it two circles, called a and b, and it gives back true if they
// overlap. Your lines go between its { and }.
//
//   - Use a.centre.x, a.centre.y and a.radius, and the same for b.
//   - Square a number with dx * dx, and not dx^2. Its square root is std::sqrt(number).
//   - The numbers can have fractions, so keep them in a float, and not an int.
//   - End each step with a semicolon.
//   - The last line gives the answer, as in: return apart < 10;
//
// Outside the workbook, check it with scripts/exercise asteroids 2, and add --play to play it.
// In an IDE, build the target check-asteroids-2 or play-asteroids-2.

#include "rules.hpp"

#include <cmath>

bool myCircles(Circle a, Circle b)
{
    // This asks only if the centres are in the same place. Write something better.
    return a.centre.x == b.centre.x && a.centre.y == b.centre.y;
}
