#include "collision/hull.hpp"

namespace hittest::hulls {

Hull::Hull(const AnyShape& shape)
{
    std::visit([this](const auto& one) { become(one); }, shape);
}

void Hull::become(Circle circle) { become(Capsule{circle.centre, circle.centre, circle.radius}); }

void Hull::become(Segment segment) { become(Capsule{segment.from, segment.to, 0}); }

void Hull::become(Capsule capsule)
{
    ownCorners[0] = capsule.from;
    ownCorners[1] = capsule.to;
    corners = std::span(ownCorners).first(capsule.from == capsule.to ? 1 : 2);
    radius = capsule.radius;
}

void Hull::become(Rect rect)
{
    const auto [left, top, right, bottom] = rect;
    ownCorners = {{{left, top}, {right, top}, {right, bottom}, {left, bottom}}};
    corners = ownCorners;
    if (left == right || top == bottom) {
        become(Segment{ownCorners[0], ownCorners[2]});
    }
}

void Hull::become(Box box)
{
    ownCorners = cornersOf(box);
    corners = ownCorners;
    isClockwise = box.size.x * box.size.y >= 0; // a negative size mirrors it
    if (box.size.x == 0 || box.size.y == 0) {
        become(Segment{ownCorners[0], ownCorners[2]});
    }
}

// A convex polygon turns the same way at every corner. A corner that is given twice counts once.
void Hull::become(const Polygon& polygon)
{
    corners = polygon;
    if (polygon.empty()) {
        isConcave = true; // then it is taken by its edges, and as it has none nothing can meet it
        return;
    }
    const Vec2 last = polygon.back();
    const auto before = std::find_if(polygon.rbegin(), polygon.rend(),
                                     [last](Vec2 corner) { return corner != last; });
    Vec2 from = last;
    Vec2 in = before == polygon.rend() ? Vec2{} : last - *before;
    float twiceArea = 0;
    float squaredEdges = 0;
    float leftmostTurn = INFINITY;
    float rightmostTurn = -INFINITY;
    for (const Vec2 to : polygon) {
        const Vec2 out = to - from;
        twiceArea += cross(from - last, out);
        squaredEdges += lengthSquared(out);
        leftmostTurn = std::min(leftmostTurn, cross(in, out));
        rightmostTurn = std::max(rightmostTurn, cross(in, out));
        in = lengthSquared(out) == 0 ? in : out;
        from = to;
    }
    isClockwise = twiceArea >= 0;
    const bool isFlat = std::abs(twiceArea) <= 2e-7F * squaredEdges; // to within rounding
    isConcave = !isFlat && leftmostTurn * rightmostTurn < 0;
    if (isFlat) { // then it is no more than a segment
        const Vec2 size = sizeOf(boundsOfCorners(corners));
        const auto [first, other] =
            std::minmax_element(polygon.begin(), polygon.end(), [size](Vec2 a, Vec2 b) {
                return size.x > size.y ? a.x < b.x : a.y < b.y;
            });
        become(Segment{*first, *other});
    }
}

Rect boundsOf(const Hull& hull) { return grown(boundsOfCorners(hull.corners), hull.radius); }

} // namespace hittest::hulls
