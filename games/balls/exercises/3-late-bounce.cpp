// Exercise 3: find the bug. The ball sometimes goes into a cushion, and sometimes turns before it.
//
// This moves a ball by one tick. `room` is where its centre may be. If the move would take it out,
// it should stop at that edge and turn back. Across and down are each dealt with alone.
//
// Outside the workbook, check it with scripts/exercise balls 3, and add --play to play it.
// In an IDE, build the target check-balls-3 or play-balls-3.

#include "rules.hpp"

void myRoll(Vec2& centre, Vec2& velocity, Rect room)
{
    const float nextX = centre.x + velocity.x;
    const float nextY = centre.y + velocity.x;

    if (nextX < room.left || nextX > room.right) {
        centre.x = nextX < room.left ? room.left : room.right;
        velocity.x = -velocity.x;
    } else {
        centre.x += velocity.x;
    }
    if (nextY < room.top || nextY > room.bottom) {
        centre.y = nextY < room.top ? room.top : room.bottom;
        velocity.y = -velocity.y;
    } else {
        centre.y += velocity.y;
    }
}
