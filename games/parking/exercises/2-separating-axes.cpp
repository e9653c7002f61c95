// Exercise 2: write the test for two turned boxes.
//
// Answer true if they overlap. They are apart if their shadows are apart on any of four axes: along
// and across each box. The axis along a box is forward(box.heading), and the one across it is
// forward(box.heading + 90). myShadow() is written for you. The boxes can have any size and
// heading, with fractions.
//
// Outside the workbook, check it with scripts/exercise parking 2, and add --play to play it.
// In an IDE, build the target check-parking-2 or play-parking-2.

#include "rules.hpp"

#include <algorithm>

// The stretch of an axis that a box covers: from the least to the most that any corner reaches
// along it.
Shadow myShadow(Box box, Vec2 axis)
{
    Shadow shadow{dot(box.centre, axis), dot(box.centre, axis)};
    for (const Vec2 corner : cornersOf(box)) {
        shadow.from = std::min(shadow.from, dot(corner, axis));
        shadow.to = std::max(shadow.to, dot(corner, axis));
    }
    return shadow;
}

bool myBoxes(Box car, Box obstacle)
{
    // This compares the upright boxes. Compare the shadows instead.
    return overlaps(boundsOf(car), boundsOf(obstacle));
}
