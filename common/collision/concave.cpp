// What a concave shape needs beyond being taken an edge at a time: it has an inside as well, and
// no one edge can say which way is out. These are declared in hull.hpp.

#include "collision/hull.hpp"
#include "collision/overlap.hpp"
#include "collision/pushing.hpp"

namespace hittest::hulls {
namespace {

// In the shape, and not just on its outline. It counts crossings, as contains() does for a polygon.
bool isWithin(const Hull& outline, Vec2 point)
{
    bool inside = false;
    for (std::size_t i = 0; i < outline.corners.size(); ++i) {
        const Segment edge = outline.edge(i);
        if (liesOn(edge, point)) {
            return false;
        }
        if ((edge.from.y > point.y) != (edge.to.y > point.y)) {
            const bool goesDown = edge.to.y > edge.from.y;
            inside = inside != (goesDown == (cross(edge.to - edge.from, point - edge.from) > 0));
        }
    }
    return inside;
}

// For a line that crosses no edge. It may still go in at a corner, so it is cut at each corner that
// it passes through. Every part is then wholly in or wholly out, and a point `aside` from its
// middle is tried.
bool runsWithin(const Hull& outline, Segment line, Vec2 aside)
{
    const Vec2 along = line.to - line.from;
    for (const Vec2 corner : outline.corners) {
        const bool isInLine =
            std::abs(cross(along, corner - line.from)) < 1e-6F * lengthSquared(along);
        if (isInLine && dot(line.from - corner, line.to - corner) < 0) {
            return runsWithin(outline, {line.from, corner}, aside) ||
                   runsWithin(outline, {corner, line.to}, aside);
        }
    }
    return isWithin(outline, middleOf(line) + aside);
}

// For two shapes, the second concave, of which no edge crosses the other.
bool liesWithin(const Hull& a, const Hull& b)
{
    const std::span<const Vec2> corners = a.corners;
    if (corners.size() <= 2) {
        return runsWithin(b, a.edge(0), {});
    }
    if (!a.isConcave) {
        Vec2 sum;
        for (const Vec2 corner : corners) {
            sum += corner;
        }
        return isWithin(b, sum / static_cast<float>(corners.size()));
    }
    const float hair = hairOf(boundsOf(a));
    for (std::size_t i = 0; i < corners.size(); ++i) {
        // An edge that the two share says nothing, so look just inside it.
        const Segment edge = a.edge(i);
        if (edge.from != edge.to && runsWithin(b, edge, outwardOf(edge) * -hair)) {
            return true;
        }
    }
    return false;
}

std::optional<Contact> deepestOfPieces(const Hull& a, const Hull& b)
{
    std::optional<Contact> deepest;
    forEachPairOfPieces(a, b, {}, [&](const Hull& pieceA, const Hull& pieceB) {
        deepest = deeper(deepest, contactOfConvex(pieceA, pieceB));
    });
    return deepest;
}

} // namespace

bool overlapOfConcave(const Hull& a, const Hull& b)
{
    if (a.corners.empty() || b.corners.empty() || !overlaps(boundsOf(a), boundsOf(b))) {
        return false;
    }
    bool edgesCross = false;
    forEachPairOfPieces(a, b, {}, [&](const Hull& pieceA, const Hull& pieceB) {
        edgesCross = edgesCross || overlapOfConvex(pieceA, pieceB);
    });
    return edgesCross || (b.isConcave && liesWithin(a, b)) || (a.isConcave && liesWithin(b, a));
}

Contact wayOutOfConcave(const AnyShape& a, const Hull& concave)
{
    const Rect bounds = hittest::boundsOf(a);
    const float rightOutside = 1 + length(sizeOf(joined(bounds, boundsOf(concave))));
    const auto deepestAfter = [&](Vec2 push) {
        return deepestOfPieces(Hull(shifted(a, push)), concave);
    };
    const auto isFreeAfter = [&](Vec2 push) {
        return !overlapOfConcave(Hull(shifted(a, push)), concave);
    };
    const std::optional<Vec2> push =
        wayClear(hairOf(bounds), rightOutside, deepestAfter, isFreeAfter);
    return push ? Contact{unit(*push), length(*push)} : deepestAfter({}).value_or(Contact{{0, -1}});
}

} // namespace hittest::hulls
