// The plain shapes that everything is made of, and ways to measure and move them.
#pragma once

#include "collision/angles.hpp"

#include <array>
#include <span>
#include <variant>
#include <vector>

namespace hittest {

struct Circle {
    Vec2 centre;
    float radius = 0;
};

struct Segment {
    Vec2 from;
    Vec2 to;
};

// A segment with thickness: all the points within `radius` of it.
struct Capsule {
    Vec2 from;
    Vec2 to;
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

// Corners in order, either way round. It may be concave, but must not cross itself.
using Polygon = std::vector<Vec2>;

// Any one of those. Each turns into this by itself, and a std::vector of them can mix the kinds.
using AnyShape = std::variant<Circle, Segment, Capsule, Rect, Box, Polygon>;

template <class T>
concept IsShape = std::is_convertible_v<T, AnyShape>;

inline Vec2 centreOf(Rect r) { return {(r.left + r.right) / 2, (r.top + r.bottom) / 2}; }
inline Vec2 sizeOf(Rect r) { return {r.right - r.left, r.bottom - r.top}; }
inline Vec2 middleOf(Segment segment) { return between(segment.from, segment.to, 0.5F); }
inline Box boxOf(Rect rect) { return {centreOf(rect), sizeOf(rect)}; }

inline Rect rectAround(Vec2 centre, Vec2 size)
{
    const Vec2 half = size / 2;
    return {centre.x - half.x, centre.y - half.y, centre.x + half.x, centre.y + half.y};
}

// The smallest rectangle that holds both.
inline Rect joined(Rect a, Rect b)
{
    return {std::min(a.left, b.left), std::min(a.top, b.top), std::max(a.right, b.right),
            std::max(a.bottom, b.bottom)};
}

// On every side. A negative margin shrinks it.
inline Rect grown(Rect rect, float margin)
{
    return {rect.left - margin, rect.top - margin, rect.right + margin, rect.bottom + margin};
}

// The same rectangle, described so that its heading runs along its longer side.
Box lengthwise(Box box);

// A moved copy of a shape.
[[nodiscard]] Rect shifted(Rect rect, Vec2 move);
[[nodiscard]] Box shifted(Box box, Vec2 move);
[[nodiscard]] Polygon shifted(Polygon polygon, Vec2 move);
[[nodiscard]] AnyShape shifted(const AnyShape& shape, Vec2 move);

// The same for a Circle, a Segment or a Capsule.
template <IsShape T>
[[nodiscard]] T shifted(T shape, Vec2 move)
{
    if constexpr (std::is_same_v<T, Circle>) {
        shape.centre += move;
    } else {
        shape.from += move;
        shape.to += move;
    }
    return shape;
}

// A box has coordinates of its own, which turn with it: (0, 0) is its centre and (0, -10) is ten
// pixels towards its front. These two convert to and from the level's coordinates.
inline Vec2 toLevel(Box box, Vec2 local) { return box.centre + rotated(local, box.heading); }
inline Vec2 toLocal(Box box, Vec2 point) { return rotated(point - box.centre, -box.heading); }

// A box in its own coordinates. A negative size, which mirrors a picture, counts as positive.
inline Rect uprightOf(Box box)
{
    return rectAround({}, {std::abs(box.size.x), std::abs(box.size.y)});
}

// Front left, front right, back right, back left.
std::array<Vec2, 4> cornersOf(Box box);
Polygon outlineOf(Box box);
Polygon outlineOf(Rect rect);

// Top, right, bottom, left.
std::array<Segment, 4> sidesOf(Rect rect);

// The edge from corner `index` to the next one.
Segment edgeOf(const Polygon& polygon, std::size_t index);

// The smallest upright rectangle that holds the shape.
Rect boundsOf(const Polygon& polygon);
Rect boundsOf(Box box);
inline Rect boundsOf(Circle circle) { return grown(rectAround(circle.centre, {}), circle.radius); }
Rect boundsOf(const AnyShape& shape);
Rect boundsOfCorners(std::span<const Vec2> corners);

// The point of the shape, inside included, that is nearest to `point`. gap.hpp has the other
// shapes.
Vec2 nearestPoint(Rect rect, Vec2 point);
Vec2 nearestPoint(Box box, Vec2 point);
Vec2 nearestPoint(Segment segment, Vec2 point);

// The same for only the edges of a polygon, which needs at least one corner.
Vec2 nearestOnOutline(const Polygon& polygon, Vec2 point);

} // namespace hittest
