// Exercise 2: write the test for a point inside a stone, which may have hollows.
//
// Imagine a ray from the point to the right. The point is inside if the ray crosses the outline an
// odd number of times. edgeOf(outline, i) gives each edge, from i = 0 up to outline.size() - 1.
// It is a Segment, with its ends in edge.from and edge.to. Take care when the ray goes exactly
// through a corner. It may cross many times, the outline may go either way round, and the numbers
// can be negative or have fractions.
//
// Outside the workbook, check it with scripts/exercise stones 2, and add --play to play it.
// In an IDE, build the target check-stones-2 or play-stones-2.

#include "rules.hpp"

bool myInside(const Polygon& outline, Vec2 point)
{
    // This tests only the upright box round the stone. Write something better.
    return contains(boundsOf(outline), point);
}
