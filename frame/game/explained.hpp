// Tests that more than one game makes, together with the marks that explain them.
#pragma once

#include "game/marks.hpp"

// Do two circles overlap? The verdict compares their distance with their radii.
bool circlesTouch(Circle a, Circle b, Marks& marks);
void markCircles(Circle a, Circle b, bool touching, Marks& marks);

// The corner, if any, that a car would put over the edge of the level.
std::optional<Vec2> overTheEdge(Rect level, Box car, Marks& marks);
