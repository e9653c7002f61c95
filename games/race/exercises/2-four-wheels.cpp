// Exercise 2: write the test that counts the wheels on the grass.
//
// Answer with the share of them that are on it: 0, 0.25, 0.5, 0.75 or 1. In the car's own
// coordinates the wheels are at x = -10 or 10, and y = -13.5 or 13.5. toLevel(car, {x, y}) turns
// those into the level's coordinates, and grass.solid(point) says if a point is on the grass. The
// car can have any heading, and its numbers can have fractions.
//
// Outside the workbook, check it with scripts/exercise race 2, and add --play to play it.
// In an IDE, build the target check-race-2 or play-race-2.

#include "rules.hpp"

float myGrass(Box car, const Mask& grass)
{
    // This tests only the centre. Test the wheels.
    return grass.solid(car.centre) ? 1 : 0;
}
