// Makes outlines to draw, which all run clockwise, and measures them.
#pragma once

#include "collision/shapes.hpp"
#include "system/module.hpp"

// Points along the rim of a circle, clockwise from one heading to another.
std::vector<Vec2> arc(Circle circle, float fromHeading, float toHeading);

Polygon ring(Circle circle);
inline Polygon outlineOf(Circle circle) { return ring(circle); }
Polygon fineRing(Circle circle); // with enough points to look round however it is magnified

// A rectangle whose corners are quarter circles.
Polygon rounded(Box box, float radius);
Polygon rounded(Rect rect, float radius);

// Every edge moved `depth` to its right: inwards, for a clockwise outline.
Polygon inset(const Polygon& outline, float depth, bool closed = true);

Polygon shifted(Polygon outline, Vec2 move);

// Leaves out each point that is within `tolerance` of the straight line past it. The ends stay.
std::vector<Vec2> thinned(std::vector<Vec2> points, float tolerance);

// The same rectangle, described so that its heading runs along its longer side.
Box lengthwise(Box box);

// Positive when the corners run clockwise, negative when they run anticlockwise.
float signedArea(const Polygon& polygon);

// The length of a closed outline, and the point that is `along` pixels round it from its first
// corner.
float perimeterOf(const Polygon& polygon);
Vec2 pointRound(const Polygon& polygon, float along);

// Top, right, bottom, left.
std::array<Segment, 4> sidesOf(Rect rect);
