// Short cuts for rectangles and boxes, which games test more than anything else. Only collision/
// itself includes this.
#pragma once

#include "collision/hull.hpp"

namespace hittest::hulls {

// A box whose sine and cosine have been worked out, once.
struct Sides {
    explicit Sides(Box box)
        : centre(box.centre), half{std::abs(box.size.x) / 2, std::abs(box.size.y) / 2},
          front(forward(box.heading)), right(perpendicular(front))
    {
    }

    // In its own coordinates a box is this upright rectangle.
    Rect upright() const { return {-half.x, -half.y, half.x, half.y}; }
    Vec2 turnedIn(Vec2 v) const { return {dot(v, right), -dot(v, front)}; }
    Vec2 turnedOut(Vec2 v) const { return right * v.x - front * v.y; }
    Vec2 local(Vec2 point) const { return turnedIn(point - centre); }
    Circle local(Circle circle) const { return {local(circle.centre), circle.radius}; }

    // Its shadow is its centre's, give or take what its two halves add. No corner is needed.
    Shadow shadowOn(Vec2 axis) const
    {
        const float reach =
            half.x * std::abs(dot(right, axis)) + half.y * std::abs(dot(front, axis));
        return {dot(centre, axis) - reach, dot(centre, axis) + reach};
    }

    Vec2 centre;
    Vec2 half;
    Vec2 front;
    Vec2 right;
};

// The shadows of two rectangles on each axis that could part them.
inline std::array<Shadows, 2> axesOf(Rect a, Rect b)
{
    return {Shadows{{0, 1}, {a.top, a.bottom}, {b.top, b.bottom}},
            Shadows{{1, 0}, {a.left, a.right}, {b.left, b.right}}};
}

inline std::array<Shadows, 4> axesOf(const Sides& a, const Sides& b)
{
    const auto on = [&](Vec2 axis) { return Shadows{axis, a.shadowOn(axis), b.shadowOn(axis)}; };
    return {on(a.front), on(a.right), on(b.front), on(b.right)};
}

inline const Shadows& widestOf(const auto& axes)
{
    std::size_t widest = 0;
    for (std::size_t i = 1; i < axes.size(); ++i) {
        widest = gapOf(axes[i]) > gapOf(axes[widest]) ? i : widest;
    }
    return axes[widest];
}

// The most light between any of the shadows. It is negative when the shapes overlap.
inline float widestGapOf(const auto& axes)
{
    float widest = -INFINITY;
    for (const Shadows& shadows : axes) {
        widest = std::max(widest, gapOf(shadows));
    }
    return widest;
}

// The first shape leaves along the axis with the least overlap, by whichever end it is nearer to.
inline Contact wayOutAlong(const auto& axes)
{
    const Shadows& least = widestOf(axes);
    const float ahead = (least.a.from + least.a.to) - (least.b.from + least.b.to);
    return {least.axis * std::copysign(1.0F, ahead), -gapOf(least)};
}

struct Meeting {
    bool happens = false; // during the move
    float time = 0;       // negative if they overlap already
    Vec2 normal;
};

// When the first shape moves, the two touch from when their shadows have met on every axis, until
// they part again on any. If that takes no time they only brush, which may count.
inline Meeting meetingOf(const auto& axes, Vec2 move, bool brushingCounts)
{
    std::size_t last = 0;
    float meeting = -INFINITY;
    float parting = INFINITY;
    for (std::size_t i = 0; i < axes.size(); ++i) {
        const Shadows& shadows = axes[i];
        const float speed = dot(move, shadows.axis);
        if (speed == 0) {
            if (gapOf(shadows) > 0 || (gapOf(shadows) == 0 && !brushingCounts)) {
                return {};
            }
            continue;
        }
        const float one = (shadows.b.from - shadows.a.to) / speed;
        const float other = (shadows.b.to - shadows.a.from) / speed;
        last = std::min(one, other) > meeting ? i : last;
        meeting = std::max(meeting, std::min(one, other));
        parting = std::min(parting, std::max(other, one));
    }
    const float lasts = parting - meeting;
    const Vec2 normal = axes[last].axis * -std::copysign(1.0F, dot(move, axes[last].axis));
    const bool isBrush = brushingCounts && lasts == 0 && meeting >= 0 && meeting <= 1;
    return {(std::min(lasts, parting) > 0 && meeting <= 1) || isBrush, meeting, normal};
}

// How far a point is beyond a rectangle's sides, across and down. Between two sides it is negative.
inline Vec2 beyond(Rect rect, Vec2 point)
{
    return {std::max(rect.left - point.x, point.x - rect.right),
            std::max(rect.top - point.y, point.y - rect.bottom)};
}

inline float squaredLengthOfPositive(Vec2 v)
{
    return lengthSquared({positive(v.x), positive(v.y)});
}

} // namespace hittest::hulls
