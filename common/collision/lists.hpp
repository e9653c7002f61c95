// The questions again, for a shape and a std::vector of obstacles. Those that are joined, as the
// bricks of a floor are, behave as one surface.
#pragma once

#include "collision/pushing.hpp"
#include "collision/raycast.hpp"

namespace hittest {

// All that a shape passes over in a move, and a pixel more.
[[nodiscard]] inline Rect boundsOfMove(Rect bounds, Vec2 move)
{
    return grown(joined(bounds, shifted(bounds, move)), 1);
}

// sweep(), for an obstacle that may be joined to others.
[[nodiscard]] std::optional<Hit> sweepPastSeams(const AnyShape& shape, Vec2 move,
                                                const AnyShape& obstacle);

template <IsShape T>
[[nodiscard]] bool overlaps(const AnyShape& shape, const std::vector<T>& obstacles)
{
    const Rect reach = boundsOfMove(boundsOf(shape), {});
    for (const T& obstacle : obstacles) {
        if (overlaps(reach, boundsOf(obstacle)) && overlaps(shape, obstacle)) {
            return true;
        }
    }
    return false;
}

template <IsShape T>
[[nodiscard]] std::optional<Contact> deepestContact(const AnyShape& shape,
                                                    const std::vector<T>& obstacles)
{
    const Rect reach = boundsOfMove(boundsOf(shape), {});
    std::optional<Contact> deepest;
    for (const T& obstacle : obstacles) {
        if (overlaps(reach, boundsOf(obstacle))) {
            deepest = deeper(deepest, contact(shape, obstacle));
        }
    }
    return deepest;
}

template <IsShape T>
[[nodiscard]] std::optional<Hit> sweep(const AnyShape& shape, Vec2 move,
                                       const std::vector<T>& obstacles)
{
    const Rect reach = boundsOfMove(boundsOf(shape), move);
    std::optional<Hit> first;
    for (const T& obstacle : obstacles) {
        if (overlaps(reach, boundsOf(obstacle))) {
            first = earlier(first, sweepPastSeams(shape, move, obstacle));
        }
    }
    return first;
}

template <IsShape T>
[[nodiscard]] std::optional<Hit> raycast(Segment path, const std::vector<T>& obstacles)
{
    std::optional<Hit> first;
    for (const T& obstacle : obstacles) {
        first = earlier(first, raycast(path, obstacle));
    }
    return first;
}

} // namespace hittest
