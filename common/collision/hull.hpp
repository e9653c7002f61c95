// How one routine can serve every pair of shapes. Only collision/ itself includes this.
//
// Every shape is some corners and a radius: a circle has one corner, a capsule two, and a box four
// and no radius. Two such hulls always meet with a corner of one on an edge of the other. So each
// question is asked of every corner and every edge, both ways round, and the radii are added.
//
// That holds for shapes with no hollows. One that is concave is taken an edge at a time.
#pragma once

#include "collision/contact.hpp"

#include <span>

namespace hittest::hulls {

// The number, or 0 if it is negative. Written with an `if`, the processor would have to guess
// which, and wrong guesses would take most of the time of a test.
inline float positive(float number) { return (number + std::abs(number)) / 2; }

class Hull {
public:
    // It looks at a polygon's own corners, so it must not outlive the shape.
    explicit Hull(const AnyShape& shape);
    explicit Hull(Segment segment) { become(segment); }
    Hull(const Hull&) = delete;
    Hull& operator=(const Hull&) = delete;

    std::size_t edges() const { return corners.size() == 1 ? 0 : corners.size(); }

    // Edges run clockwise, whichever way the corners do. A segment has two, there and back.
    Segment edge(std::size_t index) const
    {
        const std::size_t next = index + 1 < corners.size() ? index + 1 : 0;
        return {corners[isClockwise ? index : next], corners[isClockwise ? next : index]};
    }

    std::span<const Vec2> corners;
    float radius = 0;
    bool isConcave = false;

private:
    void become(Circle circle);
    void become(Segment segment);
    void become(Capsule capsule);
    void become(Rect rect);
    void become(Box box);
    void become(const Polygon& polygon);

    std::array<Vec2, 4> ownCorners;
    bool isClockwise = true;
};

Rect boundsOf(const Hull& hull);

inline Vec2 outwardOf(Segment edge) { return -unit(perpendicular(edge.to - edge.from)); }

// How far the nearest of some corners is in front of an edge, times the edge's length.
inline float clearanceOf(Segment edge, std::span<const Vec2> corners)
{
    float least = INFINITY;
    for (const Vec2 corner : corners) {
        least = std::min(least, cross(corner - edge.from, edge.to - edge.from));
    }
    return least;
}

inline bool liesOn(Segment segment, Vec2 point)
{
    return cross(segment.to - segment.from, point - segment.from) == 0 &&
           dot(segment.from - point, segment.to - point) <= 0;
}

// convex.cpp: for two hulls of which neither is concave.
bool overlapOfConvex(const Hull& a, const Hull& b);
std::optional<Contact> contactOfConvex(const Hull& a, const Hull& b);
float gapOfConvex(const Hull& a, const Hull& b);

// concave.cpp: for two of which one or both are.
bool overlapOfConcave(const Hull& a, const Hull& b);
Contact wayOutOfConcave(const AnyShape& a, const Hull& concave); // they must overlap

// Calls `visit` with each pair of convex pieces, one from each hull, that could meet if the first
// were moved by anything in `moves`. A convex hull is one piece, and a concave one is its edges.
// `moves` is read afresh for each piece, so `visit` may narrow it.
template <class Visit>
void forEachPairOfPieces(const Hull& a, const Hull& b, const Rect& moves, const Visit& visit)
{
    const Hull& concave = a.isConcave ? a : b;
    const Rect whole = boundsOf(a.isConcave ? b : a);
    for (std::size_t i = 0; i < concave.corners.size(); ++i) {
        const Segment edge = concave.edge(i);
        const Rect piece = joined(rectAround(edge.from, {}), rectAround(edge.to, {}));
        const Rect mover = a.isConcave ? piece : whole;
        const Rect reach{mover.left + moves.left, mover.top + moves.top, mover.right + moves.right,
                         mover.bottom + moves.bottom};
        if (!overlaps(grown(reach, 1), a.isConcave ? whole : piece)) {
            continue;
        }
        if (!a.isConcave) {
            visit(a, Hull(edge));
        } else if (!b.isConcave) {
            visit(Hull(edge), b);
        } else {
            forEachPairOfPieces(Hull(edge), b, moves, visit);
        }
    }
}

// Are the two shapes of these two kinds? Some pairs have a short function of their own.
template <class A, class B>
bool are(const AnyShape& a, const AnyShape& b)
{
    return std::holds_alternative<A>(a) && std::holds_alternative<B>(b);
}

} // namespace hittest::hulls
