// Is one thing wholly within another? These are declared in overlap.hpp.

#include "collision/hull.hpp"
#include "collision/overlap.hpp"

namespace hittest {

bool contains(Box box, Vec2 point) { return contains(uprightOf(box), toLocal(box, point)); }

// Walk from the point to the far right. Every edge we cross takes us in or out, and we finish
// outside. So after an odd number of crossings, we must have started inside.
bool contains(const Polygon& polygon, Vec2 point)
{
    bool inside = false;
    for (std::size_t i = 0; i < polygon.size(); ++i) {
        const Segment edge = edgeOf(polygon, i);
        if ((edge.from.y > point.y) != (edge.to.y > point.y)) {
            const float share = (point.y - edge.from.y) / (edge.to.y - edge.from.y);
            if (between(edge.from, edge.to, share).x > point.x) {
                inside = !inside;
            }
        }
    }
    return inside;
}

bool contains(const AnyShape& shape, Vec2 point)
{
    if (const auto* const segment = std::get_if<Segment>(&shape)) {
        return hulls::liesOn(*segment, point);
    }
    if (const auto* const rect = std::get_if<Rect>(&shape)) {
        return contains(*rect, point);
    }
    if (const auto* const box = std::get_if<Box>(&shape)) {
        return contains(*box, point);
    }
    if (const auto* const polygon = std::get_if<Polygon>(&shape)) {
        return contains(*polygon, point);
    }
    return overlaps(shape, Circle{point, 0});
}

bool contains(Rect outer, Rect inner)
{
    return contains(outer, Vec2{inner.left, inner.top}) &&
           contains(outer, Vec2{inner.right, inner.bottom});
}

bool contains(Box outer, Box inner) { return contains(outer, AnyShape(inner)); }

bool contains(Rect outer, const AnyShape& inner) { return contains(outer, boundsOf(inner)); }

// A box and a circle have no hollows, so they hold a shape if they hold each of its corners, with
// room for its radius.
bool contains(Box outer, const AnyShape& inner)
{
    const hulls::Hull hull(inner);
    const Rect room = grown(uprightOf(outer), -hull.radius);
    for (const Vec2 corner : hull.corners) {
        if (!contains(room, toLocal(outer, corner))) {
            return false;
        }
    }
    return true;
}

bool contains(Circle outer, const AnyShape& inner)
{
    const hulls::Hull hull(inner);
    for (const Vec2 corner : hull.corners) {
        if (distance(outer.centre, corner) + hull.radius > outer.radius) {
            return false;
        }
    }
    return true;
}

} // namespace hittest
