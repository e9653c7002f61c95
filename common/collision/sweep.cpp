#include "collision/sweep.hpp"

namespace hittest {

// Shrink the circle to a point and grow the obstacle to match. The point's path passes the centre
// most closely at one moment, and Pythagoras says how long before that it crossed the rim.
std::optional<Hit> sweep(Circle circle, Vec2 move, Circle obstacle)
{
    const Vec2 apart = circle.centre - obstacle.centre;
    if (dot(apart, move) >= 0 || lengthSquared(move) == 0) {
        return std::nullopt;
    }
    const float reach = circle.radius + obstacle.radius;
    const float closestTime = -dot(apart, move) / lengthSquared(move);
    const float halfChordSquared = reach * reach - lengthSquared(apart + move * closestTime);
    if (halfChordSquared <= 0) {
        return std::nullopt;
    }
    const float rimTime = closestTime - std::sqrt(halfChordSquared / lengthSquared(move));
    if (rimTime > 1) {
        return std::nullopt;
    }
    const float time = std::max(rimTime, 0.0F);
    return Hit{time, unit(apart + move * time)};
}

// A circle hits either the flat side of a segment or one of its two ends.
std::optional<Hit> sweep(Circle circle, Vec2 move, Segment obstacle)
{
    const Vec2 along = obstacle.to - obstacle.from;
    Vec2 normal = unit(perpendicular(along));
    if (dot(circle.centre - obstacle.from, normal) < 0) {
        normal = -normal;
    }
    const float gap = dot(circle.centre - obstacle.from, normal) - circle.radius;
    const float closing = -dot(move, normal);
    if (closing > 0 && gap <= closing) {
        const float time = std::max(gap, 0.0F) / closing;
        const float reached = dot(circle.centre + move * time - obstacle.from, along);
        if (reached >= 0 && reached <= lengthSquared(along)) {
            return Hit{time, normal};
        }
    }
    return earlier(sweep(circle, move, Circle{obstacle.from, 0}),
                   sweep(circle, move, Circle{obstacle.to, 0}));
}

} // namespace hittest
