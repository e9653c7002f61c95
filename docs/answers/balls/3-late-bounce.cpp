// A model answer to exercise 3 of balls.

#include "rules.hpp"

void myRoll(Vec2& centre, Vec2& velocity, Rect room)
{
    const float nextX = centre.x + velocity.x;
    const float nextY = centre.y + velocity.y; // it was velocity.x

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
