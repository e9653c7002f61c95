// Exercise 3: find the bug. The car brakes by itself at the end of every turn.
//
// This gives the classic car's speed after one tick. Up should add 2 and Down take 2. With neither
// of them held, the speed should be divided by 1.5, in reverse too. With both held, it stays as it
// is. `before` is the keys of the tick before.
//
// Outside the workbook, check it with scripts/exercise race 3, and add --play to play it.
// In an IDE, build the target check-race-3 or play-race-3.

#include "rules.hpp"

float mySpeed(float speed, Keys keys, Keys before)
{
    if (keys.up) {
        speed += 2;
    }
    if (keys.down) {
        speed -= 2;
    }
    const bool letGo = (before.left && !keys.left) || (before.right && !keys.right);
    if (letGo || (!keys.up && !keys.down)) {
        speed /= 1.5F;
    }
    return speed;
}
