// Ways to decide whether the car touches a stone, from the naive to the exact.

#include "rules.hpp"

#include "collision/overlap.hpp"

// The car knows nothing of a stone's own coordinates, so each point is converted before a test.
Polygon outlineOf(const Stone& stone)
{
    Polygon outline;
    for (const Vec2 point : stone.points) {
        outline.push_back(toLevel(stone.frame, point));
    }
    return outline;
}

// Is any of the stone's points inside the car? This never asks the opposite question, so a corner
// of the car can poke in between two points.
std::optional<Vec2> outlinePoints(Box car, const Stone& stone)
{
    for (const Vec2 point : outlineOf(stone)) {
        if (contains(car, point)) {
            return point;
        }
    }
    return std::nullopt;
}

// Does any edge of the car cross any edge of the stone, or is one shape wholly inside the other?
std::optional<Vec2> polygons(Box car, const Stone& stone)
{
    return sharedPoint(outlineOf(car), outlineOf(stone));
}
