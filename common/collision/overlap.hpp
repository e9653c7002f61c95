// The first question of collision detection: do these two shapes overlap?
// Shapes that only just touch, edge to edge, do not.
#pragma once

#include "collision/shapes.hpp"

#include <optional>

namespace hittest {

// Is the second wholly within the first? For rectangles and boxes, the edge counts as within.
inline bool contains(Rect rect, Vec2 point)
{
    return rect.left <= point.x && point.x <= rect.right && rect.top <= point.y &&
           point.y <= rect.bottom;
}
inline bool contains(Circle c, Vec2 point) { return distance(c.centre, point) < c.radius; }
bool contains(Rect outer, Rect inner);
bool contains(Box box, Vec2 point);
bool contains(Box outer, Box inner);
bool contains(const Polygon& polygon, Vec2 point);

// Two circles overlap when their centres are closer than their radii added up.
// Comparing the squares gives the same answer without a square root.
inline bool overlaps(Circle a, Circle b)
{
    const float reach = a.radius + b.radius;
    return lengthSquared(b.centre - a.centre) < reach * reach;
}

bool overlaps(Rect a, Rect b);
bool overlaps(Circle circle, Rect rect);
bool overlaps(Circle circle, Box box);
bool overlaps(Circle circle, const Polygon& polygon);
bool overlaps(Box a, Box b);
inline bool overlaps(Rect rect, Circle circle) { return overlaps(circle, rect); }
inline bool overlaps(Box box, Circle circle) { return overlaps(circle, box); }

// Where two segments cross, if they do. An end that only touches counts; parallel ones never do.
std::optional<Vec2> crossing(Segment a, Segment b);

// A point that lies in both shapes, if they overlap or their edges meet.
std::optional<Vec2> sharedPoint(const Polygon& a, const Polygon& b);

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
std::array<Shadows, 4> shadowsOf(const Box& a, const Box& b);

// The light between two shadows. It is negative when they overlap.
inline float gapOf(const Shadows& shadows)
{
    return std::max(shadows.b.from - shadows.a.to, shadows.a.from - shadows.b.to);
}

} // namespace hittest
