#include "collision/overlap.hpp"

#include "collision/hull.hpp"
#include "collision/sides.hpp"

namespace hittest {
namespace {

// dot() says how far along the axis a corner is. The shadow runs from the least of them to the
// most.
Shadow shadowOf(const std::array<Vec2, 4>& corners, Vec2 axis)
{
    Shadow shadow{dot(corners[0], axis), dot(corners[0], axis)};
    for (const Vec2 corner : corners) {
        shadow.from = std::min(shadow.from, dot(corner, axis));
        shadow.to = std::max(shadow.to, dot(corner, axis));
    }
    return shadow;
}

} // namespace

bool overlaps(const AnyShape& a, const AnyShape& b)
{
    using namespace hulls;
    if (a.index() > b.index()) {
        return overlaps(b, a);
    }
    if (are<Circle, Circle>(a, b)) {
        return overlaps(std::get<Circle>(a), std::get<Circle>(b));
    }
    if (are<Circle, Segment>(a, b)) {
        const Circle circle = std::get<Circle>(a);
        return overlaps(circle, Circle{nearestPoint(std::get<Segment>(b), circle.centre), 0});
    }
    if (are<Circle, Rect>(a, b)) {
        return overlaps(std::get<Circle>(a), std::get<Rect>(b));
    }
    if (are<Circle, Box>(a, b)) {
        return overlaps(std::get<Circle>(a), std::get<Box>(b));
    }
    if (are<Rect, Rect>(a, b)) {
        return overlaps(std::get<Rect>(a), std::get<Rect>(b));
    }
    if (are<Box, Box>(a, b)) {
        return overlaps(std::get<Box>(a), std::get<Box>(b));
    }
    const Hull one(a);
    const Hull other(b);
    return one.isConcave || other.isConcave ? overlapOfConcave(one, other)
                                            : overlapOfConvex(one, other);
}

// If any point of a rectangle is inside a circle, then the point nearest to the centre is. A circle
// with no radius has no inside, and is taken as the smallest of rectangles.
bool overlaps(Circle circle, Rect rect)
{
    if (circle.radius == 0) {
        return overlaps(boundsOf(circle), rect);
    }
    return overlaps(circle, Circle{nearestPoint(rect, circle.centre), 0});
}

// In its own coordinates, a box is an upright rectangle.
bool overlaps(Circle circle, Box box)
{
    const hulls::Sides sides(box);
    return overlaps(sides.local(circle), sides.upright());
}

// Separating axes. If two boxes are apart, a straight line fits between them, and there is always
// such a line parallel to one of their sides. That leaves only four directions to try.
bool overlaps(Box a, Box b)
{
    using namespace hulls;
    return widestGapOf(axesOf(Sides(a), Sides(b))) < 0;
}

std::array<Shadows, 4> shadowsOf(const Box& a, const Box& b)
{
    const std::array<Vec2, 4> cornersA = cornersOf(a);
    const std::array<Vec2, 4> cornersB = cornersOf(b);
    const std::array<float, 4> headings{a.heading, a.heading + 90, b.heading, b.heading + 90};
    std::array<Shadows, 4> all;
    for (std::size_t i = 0; i < 4; ++i) {
        const Vec2 axis = forward(headings[i]);
        all[i] = {axis, shadowOf(cornersA, axis), shadowOf(cornersB, axis)};
    }
    return all;
}

// Find how far along each segment their two endless lines meet. Both shares must be from 0 to 1.
std::optional<Vec2> crossing(Segment a, Segment b)
{
    const Vec2 alongA = a.to - a.from;
    const Vec2 alongB = b.to - b.from;
    const float slant = cross(alongA, alongB);
    if (slant == 0) {
        return std::nullopt;
    }
    const float shareA = cross(b.from - a.from, alongB) / slant;
    const float shareB = cross(b.from - a.from, alongA) / slant;
    if (shareA < 0 || shareA > 1 || shareB < 0 || shareB > 1) {
        return std::nullopt;
    }
    return between(a.from, a.to, shareA);
}

// Either the two outlines cross, or one shape lies wholly inside the other, or they are apart.
std::optional<Vec2> sharedPoint(const Polygon& a, const Polygon& b)
{
    if (a.empty() || b.empty() || !overlaps(grown(boundsOf(a), 1), boundsOf(b))) {
        return std::nullopt;
    }
    for (std::size_t i = 0; i < a.size(); ++i) {
        for (std::size_t j = 0; j < b.size(); ++j) {
            if (const std::optional<Vec2> point = crossing(edgeOf(a, i), edgeOf(b, j))) {
                return point;
            }
        }
    }
    if (contains(b, a.front())) {
        return a.front();
    }
    if (contains(a, b.front())) {
        return b.front();
    }
    return std::nullopt;
}

} // namespace hittest
