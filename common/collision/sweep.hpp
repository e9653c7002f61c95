// Sweeping asks when a moving circle first touches something. It follows the whole move, so
// nothing is too thin or too fast to be hit.
#pragma once

#include "collision/shapes.hpp"

#include <optional>

namespace hittest {

struct Hit {
    float time = 0; // the share of the move that is made before touching, from 0 to 1
    Vec2 normal;    // length 1, pointing from the obstacle to the circle
};

// A circle that overlaps already hits at time 0 if it is moving further in. If it is moving out it
// does not hit at all, so that it can always get away.
std::optional<Hit> sweep(Circle circle, Vec2 move, Circle obstacle);
std::optional<Hit> sweep(Circle circle, Vec2 move, Segment obstacle);

// Whichever of two hits comes first.
inline std::optional<Hit> earlier(std::optional<Hit> a, std::optional<Hit> b)
{
    return !b || (a && a->time <= b->time) ? a : b;
}

} // namespace hittest
