// The plain shapes that everything is made of, and ways to measure and move them.
#pragma once

#include "collision/angles.hpp"

#include <array>
#include <vector>

namespace hittest {

struct Circle {
    Vec2 centre;
    float radius = 0;
};

// A rectangle that is always upright.
struct Rect {
    float left = 0;
    float top = 0;
    float right = 0;
    float bottom = 0;
};

// A rectangle that can turn. At heading 0, size.x is its width and size.y its length.
struct Box {
    Vec2 centre;
    Vec2 size;
    float heading = 0;
};

struct Segment {
    Vec2 from;
    Vec2 to;
};

// Corners in order, either way round. It may be concave.
using Polygon = std::vector<Vec2>;

inline Vec2 centreOf(Rect r) { return {(r.left + r.right) / 2, (r.top + r.bottom) / 2}; }
inline Vec2 sizeOf(Rect r) { return {r.right - r.left, r.bottom - r.top}; }
inline Vec2 middleOf(Segment segment) { return between(segment.from, segment.to, 0.5F); }
inline Box boxOf(Rect rect) { return {centreOf(rect), sizeOf(rect)}; }
inline Box shifted(Box box, Vec2 move) { return {box.centre + move, box.size, box.heading}; }
Rect shifted(Rect rect, Vec2 move);
Rect rectAround(Vec2 centre, Vec2 size);
Rect joined(Rect a, Rect b); // the smallest rectangle that holds both

// On every side. A negative margin shrinks it.
inline Rect grown(Rect rect, float margin)
{
    return {rect.left - margin, rect.top - margin, rect.right + margin, rect.bottom + margin};
}

// A box has coordinates of its own, which turn with it: (0, 0) is its centre and (0, -10) is ten
// pixels towards its front. These two convert to and from the level's coordinates.
inline Vec2 toLevel(Box box, Vec2 local) { return box.centre + rotated(local, box.heading); }
inline Vec2 toLocal(Box box, Vec2 point) { return rotated(point - box.centre, -box.heading); }

// Front left, front right, back right, back left.
std::array<Vec2, 4> cornersOf(Box box);
Polygon outlineOf(Box box);
Polygon outlineOf(Rect rect);

// The edge from corner `index` to the next one.
Segment edgeOf(const Polygon& polygon, std::size_t index);

// The smallest upright rectangle that holds the shape. A polygon needs at least one corner.
Rect boundsOf(const Polygon& polygon);
inline Rect boundsOf(Box box) { return boundsOf(outlineOf(box)); }
inline Rect boundsOf(Circle circle) { return grown(rectAround(circle.centre, {}), circle.radius); }

// The point of the shape, inside included, that is nearest to `point`.
Vec2 nearestPoint(Rect rect, Vec2 point);
Vec2 nearestPoint(Box box, Vec2 point);
Vec2 nearestPoint(Segment segment, Vec2 point);

// The same for only the edges of a polygon.
Vec2 nearestOnOutline(const Polygon& polygon, Vec2 point);

} // namespace hittest
