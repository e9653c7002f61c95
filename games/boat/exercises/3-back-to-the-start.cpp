// Exercise 3: find the bug. Touching the shore sends the boat all the way back to the start.
//
// This is one tick of the classic level. `saved` is kept from one tick to the next, and at first is
// the start. A move that ends on land, or over the level's edge, should be undone, whichever keys
// made it. aground() finds both. Two arrows may be one move or two.
//
// Outside the workbook, check it with scripts/exercise boat 3, and add --play to play it.
// In an IDE, build the target check-boat-3 or play-boat-3.

#include "rules.hpp"

void mySail(World& world, Vec2& saved, Keys keys, Method aground, Marks& marks)
{
    world.hull.centre += arrowDirection(keys) * world.tuning.speed;
    if (aground(world, world.hull, marks)) {
        world.hull.centre = saved;
    }
}
