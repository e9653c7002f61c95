// Exercise 3: find the bug. The walker can walk on air.
//
// This is one tick of the classic level. Each arrow should move it 2 pixels. Unless Up or Down is
// held, it should also sink 2 pixels, as a move of its own. Opposite arrows cancel out, walk()
// keeps it out of the rock and in the level, and finishTick() must be called once.
//
// Outside the workbook, check it with scripts/exercise walker 3, and add --play to play it.
// In an IDE, build the target check-walker-3 or play-walker-3.

#include "rules.hpp"

void myStep(World& world, Keys keys, Method method, Report& report)
{
    if (keys.up || keys.down || keys.left || keys.right) {
        walk(world, arrowDirection(keys) * 2, method, report);
    } else {
        walk(world, {0, 2}, method, report);
    }
    finishTick(world, keys, report);
}
