// Makes outlines, which all run clockwise, and measures them and cuts them up.
#pragma once

#include "collision/shapes.hpp"

namespace hittest {

// Points along the rim of a circle, clockwise from one heading to another.
std::vector<Vec2> arc(Circle circle, float fromHeading, float toHeading);

Polygon ring(Circle circle);
inline Polygon outlineOf(Circle circle) { return ring(circle); }
Polygon outlineOf(Capsule capsule);

// A rectangle whose corners are quarter circles.
Polygon rounded(Box box, float radius);
Polygon rounded(Rect rect, float radius);

// Every edge moved `depth` to its right: inwards, for a clockwise outline.
Polygon inset(const Polygon& outline, float depth, bool closed = true);

// Positive when the corners run clockwise, negative when they run anticlockwise.
float signedArea(const Polygon& polygon);
Polygon woundClockwise(Polygon polygon);

// The length of a closed outline, and the point that is `along` pixels round it from its first
// corner.
float perimeterOf(const Polygon& polygon);
Vec2 pointRound(const Polygon& polygon, float along);

// Triangles that fill an outline, concave or not, as the places of their corners in it, in threes.
std::vector<std::size_t> trianglesOf(const Polygon& clockwise);

} // namespace hittest
