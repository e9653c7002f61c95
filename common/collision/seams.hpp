// How obstacles that are joined behave as one surface. A box that runs along a floor of bricks
// reaches the corner of each new brick, and that brick's side may seem to be a wall:
//
//       +---+
//       |box| ->
//     +-+---+-+-------+
//     | brick | brick |
//
// Lists and Tiles both sweep by the two rules here.
#pragma once

#include "collision/sweep.hpp"

namespace hittest::seams {

// All that a shape passes over in a move, and a pixel more.
inline Rect boundsOfMove(Rect bounds, Vec2 move)
{
    return grown(joined(bounds, shifted(bounds, move)), 1);
}

// A move without the part of it that goes into a surface.
Vec2 alongSurface(Vec2 move, Vec2 normal);

// Rounding may leave the box a hair too low. So a hit does not count if it would be a miss from a
// hair to one side. If it would be on another face, the one that is less in the way counts.
std::optional<Hit> sweepUnlessClipping(const AnyShape& shape, Vec2 move, const AnyShape& obstacle);

// A box that is also falling may meet the floor and the next brick's side at the same moment, and a
// pointed shape may land in the very seam. The real surface is one that it can slide along. So if
// it cannot, try whatever is in the way, and what it would have hit from a little to each side.
// `firstHit` takes a shape and a move.
std::optional<Hit> hitOnRealSurface(const AnyShape& shape, Vec2 move, const auto& firstHit)
{
    const std::optional<Hit> hit = firstHit(shape, move);
    if (!hit) {
        return hit;
    }
    const float nudge = 0.1F; // pixels
    const AnyShape there = shifted(shape, move * hit->time);
    const auto inTheWayAlong = [&](Vec2 normal) {
        return firstHit(there, unit(alongSurface(move, normal)) * nudge);
    };
    const std::optional<Hit> inTheWay = inTheWayAlong(hit->normal);
    if (!inTheWay) {
        return hit;
    }
    const Vec2 aside = unit(perpendicular(move)) * (nudge / 5);
    const Vec2 ahead = unit(move) * (nudge * 20); // far enough to land again at a shallow angle
    for (const std::optional<Hit> other : {inTheWay, firstHit(shifted(there, aside), ahead),
                                           firstHit(shifted(there, -aside), ahead)}) {
        if (other && dot(move, other->normal) < 0 && !inTheWayAlong(other->normal)) {
            return Hit{hit->time, other->normal};
        }
    }
    return hit;
}

} // namespace hittest::seams
