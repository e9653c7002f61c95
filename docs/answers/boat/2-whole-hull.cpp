// A model answer to exercise 2 of boat.

#include "rules.hpp"

bool myAground(Circle hull, const Mask& land)
{
    // Go over the square round the hull, and skip its corners.
    const int reach = static_cast<int>(hull.radius);
    for (int down = -reach; down <= reach; ++down) {
        for (int across = -reach; across <= reach; ++across) {
            const Vec2 offset{static_cast<float>(across), static_cast<float>(down)};
            if (length(offset) <= hull.radius && land.solid(hull.centre + offset)) {
                return true;
            }
        }
    }
    return false;
}
