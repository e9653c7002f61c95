// The questions again, for a shape and a std::vector of obstacles. Those that are joined, as the
// bricks of a floor are, behave as one surface.
#pragma once

#include "collision/pushing.hpp"
#include "collision/raycast.hpp"
#include "collision/seams.hpp"

namespace hittest {

template <IsShape T>
[[nodiscard]] bool overlaps(const AnyShape& shape, const std::vector<T>& obstacles)
{
    const Rect reach = grown(boundsOf(shape), 1);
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
    const Rect reach = grown(boundsOf(shape), 1);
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
    return seams::hitOnRealSurface(shape, move, [&](const AnyShape& mover, Vec2 step) {
        const Rect reach = seams::boundsOfMove(boundsOf(mover), step);
        std::optional<Hit> first;
        for (const T& obstacle : obstacles) {
            if (overlaps(reach, boundsOf(obstacle))) {
                first = earlier(first, seams::sweepUnlessClipping(mover, step, obstacle));
            }
        }
        return first;
    });
}

// Rounding may leave a crack between two turned obstacles. A path is in one if a hair to each side
// of it is blocked well before it is.
template <IsShape T>
[[nodiscard]] std::optional<Hit> raycast(Segment path, const std::vector<T>& obstacles)
{
    const Rect reach = grown(boundsOf(path), 1);
    const Vec2 aside = unit(perpendicular(path.to - path.from)) * hairOf(reach);
    std::optional<Hit> first;
    std::optional<Hit> onRight;
    std::optional<Hit> onLeft;
    for (const T& obstacle : obstacles) {
        if (overlaps(reach, boundsOf(obstacle))) {
            const AnyShape& shape = obstacle;
            first = earlier(first, raycast(path, shape));
            onRight = earlier(onRight, raycast(shifted(path, aside), shape));
            onLeft = earlier(onLeft, raycast(shifted(path, -aside), shape));
        }
    }
    const float pixel = 1 / distance(path.from, path.to);
    const bool isInCrack = onRight && onLeft &&
                           (!first || std::max(onRight->time, onLeft->time) + pixel < first->time);
    return isInCrack ? earlier(onRight, onLeft) : first;
}

} // namespace hittest
