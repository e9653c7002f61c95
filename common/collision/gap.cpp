#include "collision/gap.hpp"

#include "collision/hull.hpp"
#include "collision/sides.hpp"

namespace hittest {
namespace {

float gapOfHulls(const hulls::Hull& a, const hulls::Hull& b)
{
    if (!a.isConcave && !b.isConcave) {
        return gapOfConvex(a, b);
    }
    if (overlapOfConcave(a, b)) {
        return 0;
    }
    // Pieces that are further apart than the least gap so far need not be measured.
    float least = INFINITY;
    Rect reach = grown({}, least);
    forEachPairOfPieces(a, b, reach, [&](const hulls::Hull& pieceA, const hulls::Hull& pieceB) {
        least = std::min(least, gapOfConvex(pieceA, pieceB));
        reach = grown({}, least);
    });
    return least;
}

float gapToRect(Circle circle, Rect rect)
{
    const float squared = hulls::squaredLengthOfPositive(hulls::beyond(rect, circle.centre));
    return hulls::positive(std::sqrt(squared) - circle.radius);
}

// Of two boxes that are apart, the nearest points include a corner. This tries the first one's.
float leastSquaredGap(const hulls::Sides& a, const hulls::Sides& b)
{
    const Vec2 centre = b.local(a.centre);
    const Vec2 right = b.turnedIn(a.right * a.half.x);
    const Vec2 front = b.turnedIn(a.front * a.half.y);
    float least = INFINITY;
    for (const Vec2 spoke : {front + right, front - right, right - front, -front - right}) {
        least = std::min(
            least, hulls::squaredLengthOfPositive(hulls::beyond(b.upright(), centre + spoke)));
    }
    return least;
}

} // namespace

float gapBetween(const AnyShape& a, const AnyShape& b)
{
    using namespace hulls;
    if (a.index() > b.index()) {
        return gapBetween(b, a);
    }
    if (are<Circle, Rect>(a, b)) {
        return gapToRect(std::get<Circle>(a), std::get<Rect>(b));
    }
    if (are<Circle, Box>(a, b)) {
        const Sides sides(std::get<Box>(b));
        return gapToRect(sides.local(std::get<Circle>(a)), sides.upright());
    }
    if (are<Rect, Rect>(a, b)) {
        const auto [down, across] = axesOf(std::get<Rect>(a), std::get<Rect>(b));
        return std::sqrt(squaredLengthOfPositive({gapOf(across), gapOf(down)}));
    }
    if (are<Box, Box>(a, b)) {
        const Sides one(std::get<Box>(a));
        const Sides other(std::get<Box>(b));
        if (widestGapOf(axesOf(one, other)) < 0) {
            return 0;
        }
        return std::sqrt(std::min(leastSquaredGap(one, other), leastSquaredGap(other, one)));
    }
    return gapOfHulls(Hull(a), Hull(b));
}

// The nearest point of the corners and edges, and then as far towards `point` as the radius allows.
Vec2 nearestPoint(const AnyShape& shape, Vec2 point)
{
    if (contains(shape, point)) {
        return point;
    }
    const hulls::Hull hull(shape);
    Vec2 nearest = hull.corners.empty() ? point : hull.corners[0];
    for (std::size_t i = 0; i < hull.corners.size(); ++i) {
        const Vec2 candidate = nearestPoint(hull.edge(i), point);
        if (lengthSquared(candidate - point) < lengthSquared(nearest - point)) {
            nearest = candidate;
        }
    }
    return nearest + unit(point - nearest) * hull.radius;
}

// Hopping from one box to the nearest point of the other soon settles where they are closest.
Vec2 meetingPoint(Box a, Box b)
{
    Vec2 point = a.centre;
    for (int hop = 0; hop < 4; ++hop) {
        point = nearestPoint(a, nearestPoint(b, point));
    }
    return point;
}

} // namespace hittest
