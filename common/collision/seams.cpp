#include "collision/seams.hpp"

#include "collision/pushing.hpp"

namespace hittest::seams {

// On a slope, rounding could leave it pointing very slightly in, to hit the same place again and
// again. So there it is turned very slightly out.
Vec2 alongSurface(Vec2 move, Vec2 normal)
{
    const Vec2 along = move - normal * dot(move, normal);
    const bool isSlope = normal.x != 0 && normal.y != 0;
    return isSlope ? along + normal * (1e-6F * length(move)) : along;
}

std::optional<Hit> sweepUnlessClipping(const AnyShape& shape, Vec2 move, const AnyShape& obstacle)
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
    Hit gentlest = *hit;
    for (const Vec2 offset : {aside, -aside}) {
        const std::optional<Hit> other = sweep(shifted(shape, offset), move, obstacle);
        if (!other) {
            return std::nullopt;
        }
        const bool isAnotherFace =
            dot(other->normal, hit->normal) < 0.95F; // and not just further round a rim
        if (isAnotherFace && dot(move, other->normal) > dot(move, gentlest.normal)) {
            gentlest.normal = other->normal;
        }
    }
    return gentlest;
}

} // namespace hittest::seams
