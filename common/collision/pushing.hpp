// Getting a shape clear of several things at once, where leaving one may mean entering another.
#pragma once

#include "collision/contact.hpp"

namespace hittest {

// A length that is too small to see, but more than rounding can add at that place.
[[nodiscard]] inline float hairOf(Rect place)
{
    return 0.0005F + 1e-6F * std::max({-place.left, -place.top, place.right, place.bottom});
}

[[nodiscard]] inline std::optional<Contact> deeper(std::optional<Contact> a,
                                                   std::optional<Contact> b)
{
    return !b || (a && a->depth >= b->depth) ? a : b;
}

// Adds to a push, always out of the deepest contact that would be left after it, until none is.
// Each try goes a little further than the last, or rounding could keep it in for ever.
// It gives nothing if the shape seems to have no room.
[[nodiscard]] std::optional<Vec2> pushedClear(Vec2 push, float hair, const auto& deepestAfter)
{
    const int mostTries = 16;
    for (int tries = 0; tries < mostTries; ++tries) {
        const std::optional<Contact> deepest = deepestAfter(push);
        if (!deepest) {
            return push;
        }
        push += deepest->normal * (deepest->depth + hair * static_cast<float>(tries * tries) / 16);
    }
    return std::nullopt;
}

} // namespace hittest
