// Exercise 2: move the walker so that it stops right against the rock, and never jumps over any.
//
// Make the move across first, one pixel at a time, and stop before the first pixel that would put
// the body in rock. Then do the same up or down. Answer with where the body ends up. Leave slopes
// out. `move` is in whole pixels. shifted(body, {1, 0}) is the body one pixel to the right, and
// if (solidUnder(world, body)) asks whether the body is in rock.
//
// Outside the workbook, check it with scripts/exercise walker 2, and add --play to play it.
// In an IDE, build the target check-walker-2 or play-walker-2.

#include "rules.hpp"

#include <cmath>

Rect myMove(Rect body, Vec2 move, const World& world)
{
    // This makes all of the move or none of it. Write something better.
    return solidUnder(world, shifted(body, move)) ? body : shifted(body, move);
}
