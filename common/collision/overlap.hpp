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

// A corner of the box that sticks out of the rectangle, if one does.
std::optional<Vec2> cornerOutside(Rect rect, Box box);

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
Shadow shadowOf(Box box, Vec2 axis);
