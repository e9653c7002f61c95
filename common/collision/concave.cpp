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
// it passes through. Every part is then wholly in or wholly out.
bool runsWithin(const Hull& outline, Segment line)
{
    const Vec2 along = line.to - line.from;
    for (const Vec2 corner : outline.corners) {
        const bool isInLine =
            std::abs(cross(along, corner - line.from)) < 1e-6F * lengthSquared(along);
        if (isInLine && dot(line.from - corner, line.to - corner) < 0) {
            return runsWithin(outline, {line.from, corner}) ||
                   runsWithin(outline, {corner, line.to});
        }
    }
    return isWithin(outline, middleOf(line));
}

// For two shapes, the second concave, of which no edge crosses the other.
bool liesWithin(const Hull& a, const Hull& b)
{
    const std::span<const Vec2> corners = a.corners;
    if (corners.size() <= 2) {
        return runsWithin(b, a.edge(0));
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
        // The two may have the very same outline. Then a point just inside one is inside both.
        const Vec2 probe = middleOf(a.edge(i)) - outwardOf(a.edge(i)) * hair;
        if (runsWithin(b, a.edge(i)) || (isWithin(b, probe) && isWithin(a, probe))) {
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

// No move at all, and then the moves that would put all of `a` outside one of the nearest edges.
std::vector<Vec2> jumpsOutOf(const Hull& a, const Hull& outline)
{
    const Vec2 centre = centreOf(boundsOf(a));
    std::vector<std::pair<float, std::size_t>> edges;
    for (std::size_t i = 0; i < outline.corners.size(); ++i) {
        edges.emplace_back(distance(centre, nearestPoint(outline.edge(i), centre)), i);
    }
    std::sort(edges.begin(), edges.end());
    edges.resize(std::min<std::size_t>(edges.size(), 8));

    std::vector<Vec2> jumps{{}};
    for (const auto& [apart, index] : edges) {
        const Segment edge = outline.edge(index);
        const Vec2 outward = outwardOf(edge);
        float behind = 0;
        for (const Vec2 corner : a.corners) {
            behind = std::max(behind, dot(edge.from - corner, outward) + a.radius);
        }
        jumps.push_back(outward * behind);
    }
    return jumps;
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

// Going right outside the bounds always works. Look for something shorter: from each of a few
// places, push out of one edge after another, and see whether that ends outside.
Contact wayOutOfConcave(const AnyShape& a, const Hull& concave)
{
    const float hair = hairOf(hittest::boundsOf(a));
    Contact best =
        contact(grown(hittest::boundsOf(a), hair), boundsOf(concave)).value_or(Contact{{0, -1}});
    const auto deepestAfter = [&](Vec2 push) {
        return deepestOfPieces(Hull(shifted(a, push)), concave);
    };
    for (const Vec2 jump : jumpsOutOf(Hull(a), concave)) {
        const std::optional<Vec2> push =
            length(jump) < best.depth ? pushedClear(jump, hair, deepestAfter) : std::nullopt;
        if (!push || *push == Vec2{}) {
            continue;
        }
        const Contact way{unit(*push), length(*push) + hair};
        if (way.depth < best.depth &&
            !overlapOfConcave(Hull(shifted(a, way.normal * way.depth)), concave)) {
            best = way;
        }
    }
    return best;
}

} // namespace hittest::hulls
