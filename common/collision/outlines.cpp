#include "screen/outlines.hpp"

#include <algorithm>
#include <cmath>

std::vector<Vec2> arc(Circle circle, float fromHeading, float toHeading)
{
    // Bigger circles need more points to look round.
    const float sweep = toHeading - fromHeading;
    const int steps =
        1 + static_cast<int>(std::sqrt(std::abs(circle.radius)) * std::abs(sweep) / 45);
    const Vec2 turn = rotated({1, 0}, sweep / static_cast<float>(steps));
    std::vector<Vec2> points;
    Vec2 spoke = forward(fromHeading) * circle.radius;
    for (int i = 0; i <= steps; ++i) {
        points.push_back(circle.centre + spoke);
        spoke = spoke * turn.x + perpendicular(spoke) * turn.y;
    }
    return points;
}

Polygon ring(Circle circle)
{
    Polygon points = arc(circle, 0, 360);
    points.pop_back();
    return points;
}

Polygon fineRing(Circle circle)
{
    static const Polygon large = ring({{}, 64});
    Polygon rim = large;
    for (Vec2& point : rim) {
        point = circle.centre + point * (circle.radius / 64);
    }
    return rim;
}

Polygon rounded(Box box, float radius)
{
    // A little of each side is kept straight, so that no two points fall in the same place.
    radius = std::min(radius, 0.49F * std::min(box.size.x, box.size.y));
    const Box centres{box.centre, box.size - Vec2{radius, radius} * 2, box.heading};
    Polygon points;
    float heading = box.heading - 90;
    for (const Vec2 centre : cornersOf(centres)) {
        const std::vector<Vec2> corner = arc({centre, radius}, heading, heading + 90);
        points.insert(points.end(), corner.begin(), corner.end());
        heading += 90;
    }
    return points;
}

Polygon rounded(Rect rect, float radius) { return rounded(boxOf(rect), radius); }

Polygon inset(const Polygon& outline, float depth, bool closed)
{
    Polygon moved;
    moved.reserve(outline.size());
    const std::size_t count = outline.size();
    for (std::size_t i = 0; i < count; ++i) {
        const Vec2 in = unit(outline[i] - outline[(i + count - 1) % count]);
        const Vec2 out = unit(outline[(i + 1) % count] - outline[i]);
        const Vec2 along =
            between(closed || i > 0 ? in : out, closed || i + 1 < count ? out : in, 0.5F);
        // A sharper corner has further to go, but a needle must not shoot off to infinity.
        moved.push_back(outline[i] +
                        perpendicular(along) * (depth / std::max(lengthSquared(along), 0.25F)));
    }
    return moved;
}

Polygon shifted(Polygon outline, Vec2 move)
{
    for (Vec2& point : outline) {
        point += move;
    }
    return outline;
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

Box lengthwise(Box box)
{
    if (box.size.y >= box.size.x) {
        return box;
    }
    return {box.centre, {box.size.y, box.size.x}, wrapped(box.heading + 90)};
}

// Each edge makes a triangle with the first corner. Their signed areas add up to the polygon's.
float signedArea(const Polygon& polygon)
{
    float area = 0;
    for (std::size_t i = 0; i < polygon.size(); ++i) {
        const Segment edge = edgeOf(polygon, i);
        area += cross(edge.from - polygon[0], edge.to - polygon[0]) / 2;
    }
    return area;
}

float perimeterOf(const Polygon& polygon)
{
    float perimeter = 0;
    for (std::size_t i = 0; i < polygon.size(); ++i) {
        perimeter += distance(edgeOf(polygon, i).from, edgeOf(polygon, i).to);
    }
    return perimeter;
}

Vec2 pointRound(const Polygon& polygon, float along)
{
    const float perimeter = perimeterOf(polygon);
    along -= perimeter > 0 ? perimeter * std::floor(along / perimeter) : 0;
    for (std::size_t i = 0; i < polygon.size(); ++i) {
        const Segment edge = edgeOf(polygon, i);
        const float edgeLength = distance(edge.from, edge.to);
        if (along < edgeLength) {
            return edge.from + unit(edge.to - edge.from) * along;
        }
        along -= edgeLength;
    }
    return polygon.front();
}

std::array<Segment, 4> sidesOf(Rect rect)
{
    const auto [left, top, right, bottom] = rect;
    return {Segment{{left, top}, {right, top}}, Segment{{right, top}, {right, bottom}},
            Segment{{right, bottom}, {left, bottom}}, Segment{{left, bottom}, {left, top}}};
}
