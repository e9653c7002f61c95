// Ways to decide whether the car touches an obstacle, from the naive to the exact.

#include "rules.hpp"

#include "collision/overlap.hpp"

// Put an upright rectangle round each car and compare those. It is quick, and right while the cars
// are upright too. But the rectangle round a turned car is mostly empty corners.
bool uprightBoxes(Box car, Box obstacle) { return overlaps(boundsOf(car), boundsOf(obstacle)); }

// Compare the cars themselves, by looking for an axis that separates them.
bool rotatedBoxes(Box car, Box obstacle) { return overlaps(car, obstacle); }
