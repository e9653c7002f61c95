// A model answer to exercise 2 of boat.

#include "rules.hpp"

#include <cmath>

bool myAground(Circle hull, const Mask& land)
{
    // Go over the pixels of the square round the hull, and skip those that the hull does not reach.
    const Rect square = boundsOf(hull);
    const Vec2 corner{std::floor(square.left), std::floor(square.top)};
    const int across = 2 + static_cast<int>(2 * hull.radius);
    for (int row = 0; row < across; ++row) {
        for (int column = 0; column < across; ++column) {
            const Vec2 pixel = corner + Vec2{static_cast<float>(column), static_cast<float>(row)};
            if (overlaps(hull, shifted(Rect{0, 0, 1, 1}, pixel)) && land.solid(pixel)) {
                return true;
            }
        }
    }
    return false;
}
