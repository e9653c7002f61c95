#include "collision/overlap.hpp"

namespace hittest {
namespace {

// dot() says how far along the axis a corner is. The shadow runs from the least of them to the
// most.
Shadow shadowOf(const std::array<Vec2, 4>& corners, Vec2 axis)
{
    Shadow shadow{dot(corners[0], axis), dot(corners[0], axis)};
    for (const Vec2 corner : corners) {
        shadow.from = std::min(shadow.from, dot(corner, axis));
        shadow.to = std::max(shadow.to, dot(corner, axis));
    }
    return shadow;
}

} // namespace

bool contains(Rect outer, Rect inner)
{
    return contains(outer, Vec2{inner.left, inner.top}) &&
           contains(outer, Vec2{inner.right, inner.bottom});
}

bool contains(Box box, Vec2 point)
{
    return contains(rectAround({}, box.size), toLocal(box, point));
}

bool contains(Box outer, Box inner)
{
    const auto [a, b, c, d] = cornersOf(inner);
    return contains(outer, a) && contains(outer, b) && contains(outer, c) && contains(outer, d);
}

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

// Upright rectangles overlap unless one is wholly beside, above or below the other.
bool overlaps(Rect a, Rect b)
{
    return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

// If any point of a shape is inside a circle, then the point nearest to the centre is.
bool overlaps(Circle circle, Rect rect)
{
    return overlaps(circle, Circle{nearestPoint(rect, circle.centre), 0});
}

bool overlaps(Circle circle, Box box)
{
    return overlaps(circle, Circle{nearestPoint(box, circle.centre), 0});
}

bool overlaps(Circle circle, const Polygon& polygon)
{
    return contains(polygon, circle.centre) ||
           overlaps(circle, Circle{nearestOnOutline(polygon, circle.centre), 0});
}

std::array<Shadows, 4> shadowsOf(const Box& a, const Box& b)
{
    const std::array<Vec2, 4> cornersA = cornersOf(a);
    const std::array<Vec2, 4> cornersB = cornersOf(b);
    const std::array<float, 4> headings{a.heading, a.heading + 90, b.heading, b.heading + 90};
    std::array<Shadows, 4> all;
    for (std::size_t i = 0; i < 4; ++i) {
        const Vec2 axis = forward(headings[i]);
        all[i] = {axis, shadowOf(cornersA, axis), shadowOf(cornersB, axis)};
    }
    return all;
}

// Separating axes. If two boxes are apart, a straight line fits between them, and there is always
// such a line parallel to one of their sides. That leaves only four directions to try.
bool overlaps(Box a, Box b)
{
    for (const Shadows& shadows : shadowsOf(a, b)) {
        if (gapOf(shadows) >= 0) {
            return false;
        }
    }
    return true;
}

// Find how far along each segment their two endless lines meet. Both shares must be from 0 to 1.
std::optional<Vec2> crossing(Segment a, Segment b)
{
    const Vec2 alongA = a.to - a.from;
    const Vec2 alongB = b.to - b.from;
    const float slant = cross(alongA, alongB);
    if (slant == 0) {
        return std::nullopt;
    }
    const float shareA = cross(b.from - a.from, alongB) / slant;
    const float shareB = cross(b.from - a.from, alongA) / slant;
    if (shareA < 0 || shareA > 1 || shareB < 0 || shareB > 1) {
        return std::nullopt;
    }
    return between(a.from, a.to, shareA);
}

// Either the two outlines cross, or one shape lies wholly inside the other, or they are apart.
std::optional<Vec2> sharedPoint(const Polygon& a, const Polygon& b)
{
    if (!overlaps(boundsOf(a), boundsOf(b))) {
        return std::nullopt;
    }
    for (std::size_t i = 0; i < a.size(); ++i) {
        for (std::size_t j = 0; j < b.size(); ++j) {
            if (const std::optional<Vec2> point = crossing(edgeOf(a, i), edgeOf(b, j))) {
                return point;
            }
        }
    }
    if (contains(b, a.front())) {
        return a.front();
    }
    if (contains(a, b.front())) {
        return b.front();
    }
    return std::nullopt;
}

} // namespace hittest
