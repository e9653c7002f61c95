// Ways to decide whether the car touches a stone, from the naive to the exact.
// Each method makes its test, and then tells the X-ray what it found.

#include "rules.hpp"

#include <algorithm>

// The car knows nothing of a stone's own coordinates, so each point is converted before a test.
Polygon outlineOf(const Stone& stone)
{
    Polygon outline;
    for (const Vec2 point : stone.points) {
        outline.push_back(toLevel(stone.frame, point));
    }
    return outline;
}

// Draw one circle round the whole stone. That fills in every hollow.
std::optional<Vec2> circles(Box car, const Stone& stone, Marks& marks)
{
    Circle circle{stone.frame.centre, 0};
    for (const Vec2 point : stone.points) {
        circle.radius = std::max(circle.radius, length(point));
    }
    const Vec2 nearest = nearestPoint(car, circle.centre);
    const bool touching = distance(nearest, circle.centre) < circle.radius;

    markCircle(circle, nearest, touching, marks);
    if (touching) {
        return nearest;
    }
    return std::nullopt;
}

// Is any of the stone's points inside the car? This never asks the opposite question, so a corner
// of the car can poke in between two points.
std::optional<Vec2> outlinePoints(Box car, const Stone& stone, Marks& marks)
{
    const Polygon outline = outlineOf(stone);
    std::vector<Vec2> struck;
    for (const Vec2 point : outline) {
        if (contains(car, point)) {
            struck.push_back(point);
        }
    }

    markPoints(car, outline, struck, marks);
    if (struck.empty()) {
        return std::nullopt;
    }
    return struck.back();
}

// Does any edge of the car cross any edge of the stone, or is one shape wholly inside the other?
std::optional<Vec2> polygons(Box car, const Stone& stone, Marks& marks)
{
    const Polygon outline = outlineOf(stone);
    std::optional<Vec2> shared;
    if (overlaps(boundsOf(car), boundsOf(outline))) { // so that it can run along a straight side
        shared = sharedPoint(outlineOf(car), outline);
    }

    markOutline(car, outline, shared, marks);
    return shared;
}
