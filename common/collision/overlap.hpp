// The first question of collision detection: do these two shapes overlap?
// Shapes that only just touch, edge to edge, do not.
#pragma once

#include "collision/shapes.hpp"

#include <optional>

// Is the second wholly within the first? For rectangles and boxes, the edge counts as within.
bool contains(Rect rect, Vec2 point);
bool contains(Rect outer, Rect inner);
bool contains(Box box, Vec2 point);
bool contains(Box outer, Box inner);
bool contains(const Polygon& polygon, Vec2 point);

bool overlaps(Circle a, Circle b);
bool overlaps(Rect a, Rect b);
bool overlaps(Circle circle, Rect rect);
bool overlaps(Circle circle, Box box);
bool overlaps(Circle circle, const Polygon& polygon);
bool overlaps(Box a, Box b);

// Where two segments cross, if they do. Parallel ones never do.
std::optional<Vec2> crossing(Segment a, Segment b);

// A point that lies in both shapes, if they overlap.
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
std::array<Shadows, 4> shadowsOf(Box a, Box b);

// The light between two shadows. It is negative when they overlap.
float gapOf(Shadows shadows);
