#include "collision/sweep.hpp"

#include "collision/hull.hpp"
#include "collision/sides.hpp"

namespace hittest {
namespace {

using hulls::Hull;

// A time from these sums may be -0, which std::abs turns into 0.

// For shapes that overlap already.
std::optional<Hit> hitIfGoingDeeper(Vec2 move, std::optional<Contact> wayOut)
{
    return wayOut && dot(move, wayOut->normal) < 0 ? std::optional(Hit{0, wayOut->normal})
                                                   : std::nullopt;
}

// How far to each side of a move some corners reach, times the move's length.
Shadow widthAcross(Vec2 move, std::span<const Vec2> corners, Vec2 origin)
{
    Shadow shadow{INFINITY, -INFINITY};
    for (const Vec2 corner : corners) {
        shadow.from = std::min(shadow.from, cross(move, corner - origin));
        shadow.to = std::max(shadow.to, cross(move, corner - origin));
    }
    return shadow;
}

// With the obstacle in its way, a hull cannot hit until it is no longer in front of any edge. This
// gives the last of an owner's edges that the other, moving so, comes up to.
inline Hit lastEdgeReached(const Hull& owner, const Hull& other, Vec2 move)
{
    const float radius = owner.radius + other.radius;
    std::size_t last = 0;
    float latest = -INFINITY;
    for (std::size_t i = 0; i < owner.edges(); ++i) {
        const Segment edge = owner.edge(i);
        const float closing = cross(edge.to - edge.from, move);
        if (closing > 0) {
            const float gap =
                hulls::clearanceOf(edge, other.corners) - radius * distance(edge.from, edge.to);
            last = gap / closing > latest ? i : last;
            latest = std::max(latest, gap / closing);
        }
    }
    return {latest, hulls::outwardOf(owner.edge(last))};
}

// With a radius, each corner of the other hull is a circle that may hit one of the owner's edges.
std::optional<Hit> firstEdgeHit(const Hull& owner, const Hull& other, Vec2 move)
{
    const float radius = owner.radius + other.radius;
    const float reach = radius * length(move);
    std::optional<Hit> first;
    for (std::size_t i = 0; i < owner.edges(); ++i) {
        // Only a corner that is about the nearest to the edge can be the first to reach it, and
        // only if the edge runs from the right of its path to the left.
        const Segment edge = owner.edge(i);
        const Vec2 along = edge.to - edge.from;
        const float nearest = hulls::clearanceOf(edge, other.corners);
        const float aboutNearest = nearest + 0.001F * (std::abs(nearest) + lengthSquared(along));
        for (const Vec2 corner : other.corners) {
            const float start = cross(move, edge.from - corner);
            const float end = cross(move, edge.to - corner);
            const float lead = aboutNearest - cross(corner - edge.from, along);
            const float leastToSpare = std::min({lead, start - end, start + reach, reach - end});
            if (leastToSpare >= 0) {
                first = earlier(first, sweep(Circle{corner, radius}, move, edge));
            }
        }
    }
    return first;
}

// The same hit, as the obstacle sees it.
std::optional<Hit> reversed(std::optional<Hit> hit)
{
    return hit ? std::optional(Hit{hit->time, -hit->normal}) : hit;
}

std::optional<Hit> sweepConvex(const Hull& shape, Vec2 move, const Hull& obstacle)
{
    const float radius = shape.radius + obstacle.radius;
    const Shadows across{{},
                         widthAcross(move, shape.corners, shape.corners[0]),
                         widthAcross(move, obstacle.corners, shape.corners[0])};
    const float room = gapOf(across) - radius * length(move);
    const bool hasWidth = radius > 0 || across.a.from < across.a.to;
    if (room > 0 || (room == 0 && hasWidth)) {
        return std::nullopt; // it goes by to one side
    }
    const Hit onObstacle = lastEdgeReached(obstacle, shape, move);
    const Hit onShape = lastEdgeReached(shape, obstacle, -move);
    const float soonest = std::max(onObstacle.time, onShape.time);
    if (soonest > 1) {
        return std::nullopt;
    }
    if (soonest < 0) { // they overlap, or the obstacle is behind or beside it
        const std::optional<Contact> wayOut = contactOfConvex(shape, obstacle);
        if (wayOut || radius == 0) {
            return hitIfGoingDeeper(move, wayOut);
        }
    }
    if (radius == 0) {
        return Hit{std::abs(soonest),
                   soonest == onObstacle.time ? onObstacle.normal : -onShape.normal};
    }
    if (shape.edges() + obstacle.edges() == 0) {
        return sweep(Circle{shape.corners[0], radius}, move, Circle{obstacle.corners[0], 0});
    }
    return earlier(firstEdgeHit(obstacle, shape, move),
                   reversed(firstEdgeHit(shape, obstacle, -move)));
}

// Only the edges of a concave shape that face the other one can be hit. So one that has got inside
// can come out. It is sweep() that keeps it from going deeper.
std::optional<Hit> sweepConcave(const Hull& shape, Vec2 move, const Hull& obstacle)
{
    if (!obstacle.isConcave) { // it is all one which of them moves
        return reversed(sweepConcave(obstacle, -move, shape));
    }
    const auto faces = [](const Hull& edge, Vec2 coming) {
        return cross(edge.corners.back() - edge.corners.front(), coming) > 0;
    };
    const Rect moves = joined({}, rectAround(move, {}));
    std::optional<Hit> hit;
    forEachPairOfPieces(shape, obstacle, moves, [&](const Hull& mine, const Hull& theirs) {
        if ((!shape.isConcave || faces(mine, -move)) && faces(theirs, move)) {
            hit = earlier(hit, sweepConvex(mine, move, theirs));
        }
    });
    return hit;
}

// A circle hits a rectangle when its centre hits a larger one with round corners.
inline std::optional<Hit> sweepToRect(Circle circle, Vec2 move, Rect rect)
{
    const auto axes = hulls::axesOf(rectAround(circle.centre, {}), grown(rect, circle.radius));
    const hulls::Meeting meeting = hulls::meetingOf(axes, move, circle.radius == 0);
    if (!meeting.happens) {
        return std::nullopt;
    }
    const Vec2 there = circle.centre + move * hulls::positive(meeting.time);
    const Vec2 out = hulls::beyond(rect, there);
    if (std::min({out.x, out.y, circle.radius}) > 0) {
        return sweep(circle, move, Circle{nearestPoint(rect, there), 0});
    }
    if (meeting.time < 0) {
        return hitIfGoingDeeper(move, contact(circle, rect));
    }
    return Hit{std::abs(meeting.time), meeting.normal};
}

inline std::optional<Hit> sweepToBox(Circle circle, Vec2 move, Box box)
{
    const hulls::Sides sides(box);
    const std::optional<Hit> hit =
        sweepToRect(sides.local(circle), sides.turnedIn(move), sides.upright());
    if (!hit) {
        return std::nullopt;
    }
    return Hit{hit->time, sides.turnedOut(hit->normal)};
}

std::optional<Hit> sweepSides(const AnyShape& shape, Vec2 move, const AnyShape& obstacle,
                              const auto& axes)
{
    const hulls::Meeting meeting = hulls::meetingOf(axes, move, false);
    if (!meeting.happens) {
        return std::nullopt;
    }
    if (meeting.time < 0) {
        return hitIfGoingDeeper(move, contact(shape, obstacle));
    }
    return Hit{std::abs(meeting.time), meeting.normal};
}

bool hasArea(Vec2 size) { return size.x * size.y != 0; }

} // namespace

std::optional<Hit> sweep(const AnyShape& shape, Vec2 move, const AnyShape& obstacle)
{
    using namespace hulls;
    if (move == Vec2{}) {
        return std::nullopt;
    }
    if (are<Circle, Circle>(shape, obstacle)) {
        return sweep(std::get<Circle>(shape), move, std::get<Circle>(obstacle));
    }
    if (are<Circle, Rect>(shape, obstacle)) {
        return sweepToRect(std::get<Circle>(shape), move, std::get<Rect>(obstacle));
    }
    if (are<Circle, Box>(shape, obstacle)) {
        return sweepToBox(std::get<Circle>(shape), move, std::get<Box>(obstacle));
    }
    if (are<Rect, Rect>(shape, obstacle) && hasArea(sizeOf(std::get<Rect>(shape)))) {
        return sweepSides(shape, move, obstacle,
                          axesOf(std::get<Rect>(shape), std::get<Rect>(obstacle)));
    }
    if (are<Box, Box>(shape, obstacle) && hasArea(std::get<Box>(shape).size)) {
        return sweepSides(shape, move, obstacle,
                          axesOf(Sides(std::get<Box>(shape)), Sides(std::get<Box>(obstacle))));
    }
    const Hull mover(shape);
    const Hull still(obstacle);
    if (!mover.isConcave && !still.isConcave) {
        return sweepConvex(mover, move, still);
    }
    // An edge can stop a shape only until it is half way through.
    const bool isDeep =
        contains(obstacle, centreOf(boundsOf(mover))) || contains(shape, centreOf(boundsOf(still)));
    const std::optional<Hit> deeper =
        isDeep ? hitIfGoingDeeper(move, contact(shape, obstacle)) : std::nullopt;
    return earlier(deeper, sweepConcave(mover, move, still));
}

// Shrink the circle to a point and grow the obstacle to match. The point's path passes the centre
// most closely at one moment, and Pythagoras says how long before that it crossed the rim.
std::optional<Hit> sweep(Circle circle, Vec2 move, Circle obstacle)
{
    const Vec2 apart = circle.centre - obstacle.centre;
    if (dot(apart, move) >= 0 || lengthSquared(move) == 0) {
        return std::nullopt;
    }
    const float reach = circle.radius + obstacle.radius;
    const float closestTime = -dot(apart, move) / lengthSquared(move);
    const float halfChordSquared = reach * reach - lengthSquared(apart + move * closestTime);
    if (halfChordSquared <= 0) {
        return std::nullopt;
    }
    const float rimTime = closestTime - std::sqrt(halfChordSquared / lengthSquared(move));
    if (rimTime > 1) {
        return std::nullopt;
    }
    const float time = std::max(rimTime, 0.0F);
    return Hit{time, unit(apart + move * time)};
}

// A circle hits either the flat side of a segment or one of its two ends.
std::optional<Hit> sweep(Circle circle, Vec2 move, Segment obstacle)
{
    const Vec2 along = obstacle.to - obstacle.from;
    Vec2 normal = unit(perpendicular(along));
    if (dot(circle.centre - obstacle.from, normal) < 0) {
        normal = -normal;
    }
    const float gap = dot(circle.centre - obstacle.from, normal) - circle.radius;
    const float closing = -dot(move, normal);
    if (closing > 0 && gap <= closing) {
        const float time = std::max(gap, 0.0F) / closing;
        const float reached = dot(circle.centre + move * time - obstacle.from, along);
        if (reached >= 0 && reached <= lengthSquared(along)) {
            return Hit{time, normal};
        }
    }
    if (dot(circle.centre - nearestPoint(obstacle, circle.centre), move) >= 0) {
        return std::nullopt; // it is going away
    }
    return earlier(sweep(circle, move, Circle{obstacle.from, 0}),
                   sweep(circle, move, Circle{obstacle.to, 0}));
}

} // namespace hittest
