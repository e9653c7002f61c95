// Outlines with as many points as the screen needs.
#pragma once

#include "collision/outlines.hpp"
#include "system/module.hpp"

Polygon fineRing(Circle circle); // with enough points to look round however it is magnified

// Leaves out each point that is within `tolerance` of the straight line past it. The ends stay.
std::vector<Vec2> thinned(std::vector<Vec2> points, float tolerance);
