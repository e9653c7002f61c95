#include "collision/shapes.hpp"

#include "collision/hull.hpp"

namespace hittest {

Rect shifted(Rect rect, Vec2 move)
{
    return {rect.left + move.x, rect.top + move.y, rect.right + move.x, rect.bottom + move.y};
}

Box shifted(Box box, Vec2 move) { return {box.centre + move, box.size, box.heading}; }

Polygon shifted(Polygon polygon, Vec2 move)
{
    for (Vec2& corner : polygon) {
        corner += move;
    }
    return polygon;
}

AnyShape shifted(const AnyShape& shape, Vec2 move)
{
    return std::visit([move](const auto& one) { return AnyShape(shifted(one, move)); }, shape);
}

Box lengthwise(Box box)
{
    if (box.size.y >= box.size.x) {
        return box;
    }
    return {box.centre, {box.size.y, box.size.x}, wrapped(box.heading + 90)};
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

std::array<Segment, 4> sidesOf(Rect rect)
{
    const auto [left, top, right, bottom] = rect;
    return {Segment{{left, top}, {right, top}}, Segment{{right, top}, {right, bottom}},
            Segment{{right, bottom}, {left, bottom}}, Segment{{left, bottom}, {left, top}}};
}

Segment edgeOf(const Polygon& polygon, std::size_t index)
{
    return {polygon[index], polygon[index + 1 < polygon.size() ? index + 1 : 0]};
}

Rect boundsOfCorners(std::span<const Vec2> corners)
{
    Rect bounds = corners.empty() ? Rect{} : rectAround(corners.front(), {});
    for (const Vec2 corner : corners) {
        bounds = joined(bounds, {corner.x, corner.y, corner.x, corner.y});
    }
    return bounds;
}

Rect boundsOf(const Polygon& polygon) { return boundsOfCorners(polygon); }

Rect boundsOf(Box box) { return boundsOfCorners(cornersOf(box)); }

Rect boundsOf(const AnyShape& shape)
{
    if (const auto* const rect = std::get_if<Rect>(&shape)) {
        return *rect;
    }
    return hulls::boundsOf(hulls::Hull(shape));
}

Vec2 nearestPoint(Rect rect, Vec2 point)
{
    return {std::max(rect.left, std::min(point.x, rect.right)),
            std::max(rect.top, std::min(point.y, rect.bottom))};
}

// In its own coordinates, a box is an upright rectangle.
Vec2 nearestPoint(Box box, Vec2 point)
{
    return toLevel(box, nearestPoint(uprightOf(box), toLocal(box, point)));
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
