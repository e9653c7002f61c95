// Exercise 2: write a test that no spit of land can slip through.
//
// Answer true if there is land anywhere under the hull. land.solid(point) says if the pixel at a
// point is land. The hull's centre and radius can have fractions, and the land can be a single
// pixel. Land within a pixel and a half of the rim can count either way.
//
// Outside the workbook, check it with scripts/exercise boat 2, and add --play to play it.
// In an IDE, build the target check-boat-2 or play-boat-2.

#include "rules.hpp"

bool myAground(Circle hull, const Mask& land)
{
    // This tests one pixel. Test them all.
    return land.solid(hull.centre);
}
