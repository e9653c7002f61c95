#include "collision/outlines.hpp"

#include <numeric>

namespace hittest {
namespace {

bool turnsRight(Vec2 a, Vec2 b, Vec2 c) { return cross(b - a, c - b) > 0; }

bool isConvex(const Polygon& polygon)
{
    for (std::size_t i = 0; i < polygon.size(); ++i) {
        const Segment edge = edgeOf(polygon, i);
        if (turnsRight(polygon[(i + 2) % polygon.size()], edge.to, edge.from)) {
            return false;
        }
    }
    return true;
}

// An ear is a corner that can be cut off as a triangle with no other corner in it. One that lies on
// the cut counts as in it.
bool isEar(const Polygon& polygon, Vec2 a, Vec2 b, Vec2 c)
{
    for (const Vec2 point : polygon) {
        if (turnsRight(a, b, point) && turnsRight(b, c, point) && !turnsRight(a, c, point)) {
            return false;
        }
    }
    return turnsRight(a, b, c);
}

} // namespace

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

Polygon outlineOf(Capsule capsule)
{
    if (capsule.from == capsule.to) {
        return ring(Circle{capsule.from, capsule.radius});
    }
    const float heading = headingOf(capsule.to - capsule.from);
    Polygon points = arc({capsule.to, capsule.radius}, heading - 90, heading + 90);
    const Polygon otherEnd = arc({capsule.from, capsule.radius}, heading + 90, heading + 270);
    points.insert(points.end(), otherEnd.begin(), otherEnd.end());
    return points;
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

Polygon woundClockwise(Polygon polygon)
{
    if (signedArea(polygon) < 0) {
        std::reverse(polygon.begin(), polygon.end());
    }
    return polygon;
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

// Cuts off one ear after another. An outline that crosses itself may run out of ears, and then any
// corner will do.
std::vector<std::size_t> trianglesOf(const Polygon& clockwise)
{
    const bool convex = isConvex(clockwise);
    std::vector<std::size_t> triangles;
    triangles.reserve(3 * clockwise.size());
    std::vector<std::size_t> left(clockwise.size());
    std::iota(left.begin(), left.end(), 0);
    std::size_t at = 0;
    std::size_t tried = 0;
    while (left.size() >= 3) {
        at %= left.size();
        const std::size_t a = left[(at + left.size() - 1) % left.size()];
        const std::size_t b = left[at];
        const std::size_t c = left[(at + 1) % left.size()];
        if (convex || tried >= left.size() ||
            isEar(clockwise, clockwise[a], clockwise[b], clockwise[c])) {
            triangles.insert(triangles.end(), {a, b, c});
            left.erase(left.begin() + static_cast<std::ptrdiff_t>(at));
            tried = 0;
        } else {
            ++tried;
        }
        ++at;
    }
    return triangles;
}

} // namespace hittest
