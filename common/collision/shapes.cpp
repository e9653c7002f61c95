#include "collision/shapes.hpp"

namespace hittest {

Rect rectAround(Vec2 centre, Vec2 size)
{
    const Vec2 half = size / 2;
    return {centre.x - half.x, centre.y - half.y, centre.x + half.x, centre.y + half.y};
}

Rect shifted(Rect rect, Vec2 move)
{
    return {rect.left + move.x, rect.top + move.y, rect.right + move.x, rect.bottom + move.y};
}

Rect joined(Rect a, Rect b)
{
    return {std::min(a.left, b.left), std::min(a.top, b.top), std::max(a.right, b.right),
            std::max(a.bottom, b.bottom)};
}

std::array<Vec2, 4> cornersOf(Box box)
{
    const Vec2 ahead = forward(box.heading);
    const Vec2 front = ahead * (box.size.y / 2);
    const Vec2 right = perpendicular(ahead) * (box.size.x / 2);
    return {box.centre + front - right, box.centre + front + right, box.centre - front + right,
            box.centre - front - right};
}

Polygon outlineOf(Box box)
{
    const std::array<Vec2, 4> corners = cornersOf(box);
    return {corners.begin(), corners.end()};
}

Polygon outlineOf(Rect rect)
{
    const auto [left, top, right, bottom] = rect;
    return {{left, top}, {right, top}, {right, bottom}, {left, bottom}};
}

Segment edgeOf(const Polygon& polygon, std::size_t index)
{
    return {polygon[index], polygon[(index + 1) % polygon.size()]};
}

Rect boundsOf(const Polygon& polygon)
{
    Rect bounds = rectAround(polygon.front(), {});
    for (const Vec2 corner : polygon) {
        bounds = joined(bounds, {corner.x, corner.y, corner.x, corner.y});
    }
    return bounds;
}

Vec2 nearestPoint(Rect rect, Vec2 point)
{
    return {std::max(rect.left, std::min(point.x, rect.right)),
            std::max(rect.top, std::min(point.y, rect.bottom))};
}

// In its own coordinates, a box is an upright rectangle.
Vec2 nearestPoint(Box box, Vec2 point)
{
    return toLevel(box, nearestPoint(rectAround({}, box.size), toLocal(box, point)));
}

Vec2 nearestPoint(Segment segment, Vec2 point)
{
    const Vec2 along = segment.to - segment.from;
    if (lengthSquared(along) == 0) {
        return segment.from;
    }
    const float share = dot(point - segment.from, along) / lengthSquared(along);
    return between(segment.from, segment.to, std::clamp(share, 0.0F, 1.0F));
}

Vec2 nearestOnOutline(const Polygon& polygon, Vec2 point)
{
    Vec2 nearest = polygon.front();
    for (std::size_t i = 0; i < polygon.size(); ++i) {
        const Vec2 candidate = nearestPoint(edgeOf(polygon, i), point);
        if (lengthSquared(candidate - point) < lengthSquared(nearest - point)) {
            nearest = candidate;
        }
    }
    return nearest;
}

} // namespace hittest
