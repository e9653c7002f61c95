#include "collision/lists.hpp"

namespace hittest {

// A box that runs along a floor of bricks reaches the corner of each new brick. If it is a hair too
// low, that brick's side seems to be a wall:
//
//       +---+
//       |box| ->
//     +-+---+-+-------+
//     | brick | brick |
//
// So try the move again from a hair to each side. If the hit goes away, or becomes a later one on
// another face, then it was only on a corner, and the second answer is the one that counts.
std::optional<Hit> sweepPastSeams(const AnyShape& shape, Vec2 move, const AnyShape& obstacle)
{
    const std::optional<Hit> hit = sweep(shape, move, obstacle);
    if (!hit) {
        return hit;
    }
    const Rect bounds = boundsOf(shape);
    const Vec2 along = perpendicular(hit->normal);
    const float width = dot(sizeOf(bounds), {std::abs(along.x), std::abs(along.y)});
    const float hair = 2 * hairOf(shifted(bounds, move * hit->time));
    const Vec2 aside = along * std::min(hair, width / 4); // or it could miss both sides of a seam
    for (const Vec2 offset : {aside, -aside}) {
        const std::optional<Hit> other = sweep(shifted(shape, offset), move, obstacle);
        if (!other || (other->time > hit->time && dot(other->normal, hit->normal) < 0.99F)) {
            return other;
        }
    }
    return hit;
}

} // namespace hittest
