// The fourth question of collision detection: how far apart are two shapes?
#pragma once

#include "collision/shapes.hpp"

namespace hittest {

// The shortest distance from one to the other. It is 0 if they touch or overlap.
[[nodiscard]] float gapBetween(const AnyShape& a, const AnyShape& b);

// The point of a shape, inside included, that is nearest to `point`.
[[nodiscard]] Vec2 nearestPoint(const AnyShape& shape, Vec2 point);

// A place at which to show that two boxes have met. It is in the first, and in or near the second.
[[nodiscard]] Vec2 meetingPoint(Box a, Box b);

// A quick way to rule most pairs out: if it is true, the boxes cannot touch however they are
// turned. They can meet only if their centres are within the mean of their diagonals, and the
// square of that is at most the mean of the diagonals' squares.
[[nodiscard]] inline bool farApart(const Box& a, const Box& b)
{
    const float meanSquare = (lengthSquared(a.size) + lengthSquared(b.size)) / 2;
    return lengthSquared(b.centre - a.centre) > 1.001F * meanSquare; // with a little for rounding
}

} // namespace hittest
