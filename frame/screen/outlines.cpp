#include "screen/outlines.hpp"

Polygon fineRing(Circle circle)
{
    static const Polygon large = ring({{}, 64});
    Polygon rim = large;
    for (Vec2& point : rim) {
        point = circle.centre + point * (circle.radius / 64);
    }
    return rim;
}

std::vector<Vec2> thinned(std::vector<Vec2> points, float tolerance)
{
    const std::size_t fewest = 8; // a shape of so few has no curves
    if (points.size() <= fewest) {
        return points;
    }
    const auto strays = [&](Vec2 point, Segment chord) {
        return lengthSquared(nearestPoint(chord, point) - point) > tolerance * tolerance;
    };
    std::size_t kept = 1;
    std::size_t lastKept = 0;
    for (std::size_t i = 1; i + 1 < points.size(); ++i) {
        // A chord strays furthest from a curve at its middle, and from a corner at that corner.
        const Segment chord{points[kept - 1], points[i + 1]};
        if (strays(points[i], chord) || strays(points[(lastKept + i + 1) / 2], chord)) {
            points[kept++] = points[i];
            lastKept = i;
        }
    }
    points[kept++] = points.back();
    points.resize(kept);
    return points;
}
