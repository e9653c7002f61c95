// The same balls in Chipmunk and in Box2D. Each function gives the work of one step.
#pragma once

#include "timing.hpp"

#include "../../games/balls/rules.hpp"

// Both are stripped for speed: one solver pass, and no friction, spin, sleep or continuous
// collision.
Work inChipmunk(const World& scene, double cellSize, int cellsPerBall);
Work inBox2d(const World& scene);
