// A model answer to exercise 2 of walker.

#include "rules.hpp"

#include <cmath>

Rect walkAlong(Rect body, Vec2 onePixel, float pixels, const World& world)
{
    for (int moved = 0; moved < static_cast<int>(std::abs(pixels)); ++moved) {
        if (solidUnder(world, shifted(body, onePixel))) {
            break;
        }
        body = shifted(body, onePixel);
    }
    return body;
}

Rect myMove(Rect body, Vec2 move, const World& world)
{
    body = walkAlong(body, unit({move.x, 0}), move.x, world);
    return walkAlong(body, unit({0, move.y}), move.y, world);
}
