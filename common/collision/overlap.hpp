// The first question of collision detection: do these two shapes overlap?
// They do if one would have to move to part them. Shapes that only just touch, edge to edge, do
// not.
#pragma once

#include "collision/shapes.hpp"

#include <optional>

namespace hittest {

// Any two shapes. The pairs after it have short functions of their own, which give the same answer.
[[nodiscard]] bool overlaps(const AnyShape& a, const AnyShape& b);

// Two circles overlap when their centres are closer than their radii added up.
// Comparing the squares gives the same answer without a square root.
[[nodiscard]] inline bool overlaps(Circle a, Circle b)
{
    const float reach = a.radius + b.radius;
    return lengthSquared(b.centre - a.centre) < reach * reach;
}

// Upright rectangles overlap unless one is wholly beside, above or below the other.
[[nodiscard]] inline bool overlaps(Rect a, Rect b)
{
    const float across = std::min(a.right - b.left, b.right - a.left);
    const float down = std::min(a.bottom - b.top, b.bottom - a.top);
    return std::min(across, down) > 0;
}

[[nodiscard]] bool overlaps(Circle circle, Rect rect);
[[nodiscard]] bool overlaps(Circle circle, Box box);
[[nodiscard]] bool overlaps(Box a, Box b);
[[nodiscard]] inline bool overlaps(Rect rect, Circle circle) { return overlaps(circle, rect); }
[[nodiscard]] inline bool overlaps(Box box, Circle circle) { return overlaps(circle, box); }

// Is a point in a shape? The edge of a rectangle, a box or a segment counts, and a round rim does
// not.
[[nodiscard]] inline bool contains(Rect rect, Vec2 point)
{
    return rect.left <= point.x && point.x <= rect.right && rect.top <= point.y &&
           point.y <= rect.bottom;
}
[[nodiscard]] inline bool contains(Circle c, Vec2 point)
{
    return distance(c.centre, point) < c.radius;
}
[[nodiscard]] bool contains(Box box, Vec2 point);
[[nodiscard]] bool contains(const Polygon& polygon, Vec2 point);
[[nodiscard]] bool contains(const AnyShape& shape, Vec2 point);

// Is the second shape wholly within the first? It may touch the edge.
[[nodiscard]] bool contains(Rect outer, Rect inner);
[[nodiscard]] bool contains(Box outer, Box inner);
[[nodiscard]] bool contains(Rect outer, const AnyShape& inner);
[[nodiscard]] bool contains(Box outer, const AnyShape& inner);
[[nodiscard]] bool contains(Circle outer, const AnyShape& inner);

// Where two segments cross, if they do. An end that only touches counts; parallel ones never do.
[[nodiscard]] std::optional<Vec2> crossing(Segment a, Segment b);

// A point that lies in both shapes, if they overlap or their edges meet.
[[nodiscard]] std::optional<Vec2> sharedPoint(const Polygon& a, const Polygon& b);

// The stretch of an axis that a box would darken if light fell on the axis at a right angle.
struct Shadow {
    float from = 0;
    float to = 0;
};

struct Shadows {
    Vec2 axis; // length 1
    Shadow a;
    Shadow b;
};

// The shadows of two boxes on four axes, one along each of their sides.
[[nodiscard]] std::array<Shadows, 4> shadowsOf(const Box& a, const Box& b);

// The light between two shadows. It is negative when they overlap.
[[nodiscard]] inline float gapOf(const Shadows& shadows)
{
    return std::max(shadows.b.from - shadows.a.to, shadows.a.from - shadows.b.to);
}

} // namespace hittest
