// The way out and the gap, for any two shapes with no hollows. These are declared in hull.hpp.

#include "collision/hull.hpp"
#include "collision/sides.hpp"

namespace hittest::hulls {
namespace {

// The gap between two hulls along one axis, with their radii left out.
struct Axis {
    float gap = -INFINITY;
    Vec2 way; // from the second hull to the first, of any length
};

// Of the edges of `owner`, the one that the other hull is furthest in front of.
inline Axis widestSideOf(const Hull& owner, const Hull& other)
{
    std::size_t widest = 0;
    float most = -INFINITY;
    for (std::size_t i = 0; i < owner.edges(); ++i) {
        // An edge with no length gives 0 / 0, which is not more than anything.
        const Segment edge = owner.edge(i);
        const float gap = clearanceOf(edge, other.corners) / distance(edge.from, edge.to);
        widest = gap > most ? i : widest;
        most = std::max(most, gap);
    }
    const Segment edge = owner.edge(widest);
    return {most, perpendicular(edge.from - edge.to)};
}

// Separating axes: across, down, and straight out from each edge. It stops at any that shows
// `enough` axis. The first two are quick, and part most pairs.
inline Axis widestAxis(const Hull& a, const Hull& b, float enough)
{
    const auto axes = axesOf(boundsOfCorners(a.corners), boundsOfCorners(b.corners));
    const float upright = widestGapOf(axes);
    if (upright >= enough) {
        return {upright, {}};
    }
    const Axis ofA = widestSideOf(a, b);
    const Axis ofB = widestSideOf(b, a);
    if (upright > std::max(ofA.gap, ofB.gap)) {
        return {upright, wayOutAlong(axes).normal};
    }
    return {std::max(ofA.gap, ofB.gap), ofA.gap > ofB.gap ? -ofA.way : ofB.way};
}

// Where a point is from the nearest part of an edge: how far in front, and how far past an end.
// Both are multiplied by the edge's length.
Vec2 offsetFrom(Segment edge, Vec2 point)
{
    const Vec2 along = edge.to - edge.from;
    const float reached = dot(point - edge.from, along);
    return {cross(point - edge.from, along),
            positive(reached - lengthSquared(along)) - positive(-reached)};
}

struct Nearest {
    std::size_t edge = 0;
    float squaredGap = INFINITY;
};

// Of the edges of `owner`, the one that is nearest to a corner of the other hull.
Nearest nearestEdgeOf(const Hull& owner, const Hull& other)
{
    Nearest nearest;
    const std::size_t edges =
        owner.edges() == 2 ? 1 : owner.edges(); // a segment's two are in one place
    for (std::size_t i = 0; i < edges; ++i) {
        const Segment edge = owner.edge(i);
        float least = INFINITY;
        for (const Vec2 corner : other.corners) {
            least = std::min(least, lengthSquared(offsetFrom(edge, corner)));
        }
        least /= lengthSquared(edge.to - edge.from);
        nearest.edge = least < nearest.squaredGap ? i : nearest.edge;
        nearest.squaredGap = std::min(nearest.squaredGap, least);
    }
    return nearest;
}

// The direction from an edge to the nearest of some corners.
Vec2 wayFrom(Segment edge, std::span<const Vec2> corners)
{
    Vec2 least{INFINITY, 0};
    for (const Vec2 corner : corners) {
        const Vec2 candidate = offsetFrom(edge, corner);
        least = lengthSquared(candidate) < lengthSquared(least) ? candidate : least;
    }
    const Vec2 along = edge.to - edge.from;
    return unit(along * least.y - perpendicular(along) * least.x);
}

// Two single corners have no edge with any length.
bool areBothRound(const Hull& a, const Hull& b) { return a.corners.size() + b.corners.size() == 2; }

// The shortest distance between the outlines of two hulls, with their radii left out.
float gapOfEdges(const Hull& a, const Hull& b)
{
    if (areBothRound(a, b)) {
        return distance(a.corners[0], b.corners[0]);
    }
    return std::sqrt(std::min(nearestEdgeOf(a, b).squaredGap, nearestEdgeOf(b, a).squaredGap));
}

} // namespace

// Hulls whose corners and edges overlap leave along the axis with the least overlap. If only their
// radii do, they leave along the shortest line between them.
std::optional<Contact> contactOfConvex(const Hull& a, const Hull& b)
{
    if (areBothRound(a, b)) {
        return contact(Circle{a.corners[0], a.radius}, Circle{b.corners[0], b.radius});
    }
    const float reach = a.radius + b.radius;
    const Axis axis = widestAxis(a, b, reach);
    if (axis.gap >= reach) {
        return std::nullopt;
    }
    if (axis.gap < 0) {
        return Contact{unit(axis.way), reach - axis.gap};
    }
    const Nearest ofA = nearestEdgeOf(a, b);
    const Nearest ofB = nearestEdgeOf(b, a);
    const float gap = std::sqrt(std::min(ofA.squaredGap, ofB.squaredGap));
    if (gap >= reach) {
        return std::nullopt;
    }
    if (gap <= axis.gap || gap < 1e-4F * reach) { // too short a line has no direction to trust
        return Contact{unit(axis.way), reach - axis.gap};
    }
    const Vec2 normal = ofB.squaredGap <= ofA.squaredGap ? wayFrom(b.edge(ofB.edge), a.corners)
                                                         : -wayFrom(a.edge(ofA.edge), b.corners);
    return Contact{normal, reach - gap};
}

bool overlapOfConvex(const Hull& a, const Hull& b)
{
    const float reach = a.radius + b.radius;
    const float gap = widestAxis(a, b, reach).gap;
    return gap < reach && (gap < 0 || gapOfEdges(a, b) < reach);
}

float gapOfConvex(const Hull& a, const Hull& b)
{
    return widestAxis(a, b, 0).gap < 0 ? 0 : positive(gapOfEdges(a, b) - a.radius - b.radius);
}

} // namespace hittest::hulls
