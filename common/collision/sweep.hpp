// The third question of collision detection: when does a moving shape first touch another?
// A sweep follows the whole move, so nothing is too thin or too fast to be hit.
#pragma once

#include "collision/shapes.hpp"

#include <optional>

namespace hittest {

struct Hit {
    float time = 0; // the share of the move that is made before touching, from 0 to 1
    Vec2 normal;    // length 1, pointing out of the obstacle
};

// Any two shapes. The pairs after it have short functions of their own, which give the same answer.
//
// A shape that overlaps already hits at time 0 if it is moving further in. If it is moving out it
// does not hit at all, so that it can always get away. Nor does one that only brushes past, unless
// it has no width, as then it could slip between two obstacles that are joined.
[[nodiscard]] std::optional<Hit> sweep(const AnyShape& shape, Vec2 move, const AnyShape& obstacle);

[[nodiscard]] std::optional<Hit> sweep(Circle circle, Vec2 move, Circle obstacle);
[[nodiscard]] std::optional<Hit> sweep(Circle circle, Vec2 move, Segment obstacle);

// Whichever of two hits comes first.
[[nodiscard]] inline std::optional<Hit> earlier(std::optional<Hit> a, std::optional<Hit> b)
{
    return !b || (a && a->time <= b->time) ? a : b;
}

} // namespace hittest
