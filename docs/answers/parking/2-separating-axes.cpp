// A model answer to exercise 2 of parking.

#include "rules.hpp"

#include <algorithm>

// The stretch of an axis that a box covers: from the least to the most that any corner reaches
// along it.
Shadow myShadow(Box box, Vec2 axis)
{
    Shadow shadow{dot(box.centre, axis), dot(box.centre, axis)};
    for (const Vec2 corner : cornersOf(box)) {
        shadow.from = std::min(shadow.from, dot(corner, axis));
        shadow.to = std::max(shadow.to, dot(corner, axis));
    }
    return shadow;
}

bool myBoxes(Box car, Box obstacle)
{
    for (const float heading :
         {car.heading, car.heading + 90, obstacle.heading, obstacle.heading + 90}) {
        const Shadow a = myShadow(car, forward(heading));
        const Shadow b = myShadow(obstacle, forward(heading));
        if (a.to <= b.from || b.to <= a.from) {
            return false; // one gap is enough
        }
    }
    return true;
}
