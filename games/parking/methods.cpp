// Ways to decide whether the car touches an obstacle, from the naive to the exact.
// The lines that use `marks` only tell the X-ray what to draw.

#include "rules.hpp"

#include "collision/contact.hpp"
#include "game/explained.hpp"

#include <algorithm>

namespace {

constexpr float magnified = 60; // pixels round a contact

// As wide as the box, and close enough together to overlap.
std::vector<Circle> circlesAlong(Box box)
{
    box = lengthwise(box);
    const float radius = std::max(box.size.x / 2, 4.0F);
    const float span = std::max(box.size.y - 2 * radius, 0.0F);
    const int gaps = 1 + static_cast<int>(span / (1.2F * radius));
    std::vector<Circle> row;
    for (int i = 0; i <= gaps; ++i) {
        const float share = static_cast<float>(i) / static_cast<float>(gaps);
        row.push_back({toLevel(box, {0, (share - 0.5F) * span}), radius});
    }
    return row;
}

} // namespace

// Put an upright rectangle round each car and compare those. It is quick, and right while the cars
// are upright too. But the rectangle round a turned car is mostly empty corners.
bool uprightBoxes(Box car, Box obstacle, Marks& marks)
{
    const Rect a = boundsOf(car);
    const Rect b = boundsOf(obstacle);
    const float across = std::min(a.right, b.right) - std::max(a.left, b.left);
    const float down = std::min(a.bottom, b.bottom) - std::max(a.top, b.top);
    const bool touching = across > 0 && down > 0;

    const Circle focus{nearestPoint(a, nearestPoint(b, car.centre)), magnified};
    const float gap = -std::min(across, down);
    marks.shape(a, inkFor(touching));
    marks.shape(b, inkFor(touching));
    if (touching) {
        marks.probe(focus.centre, true);
        marks.verdict(true, gap, focus, "the boxes overlap by {} across and {} down, so they touch",
                      {across, down});
    } else {
        marks.verdict(false, gap, focus, "a gap of {} lies between the boxes, so they are apart",
                      {gap});
    }
    return touching;
}

// Treat each car as a row of circles, which turn with it. But circles have no corners.
bool circles(Box car, Box obstacle, Marks& marks)
{
    const std::vector<Circle> ours = circlesAlong(car);
    bool touching = false;
    for (const Circle& theirs : circlesAlong(obstacle)) {
        marks.shape(theirs, Ink::tested);
        for (const Circle& our : ours) {
            if (circlesTouch(our, theirs, marks)) {
                touching = true;
                marks.shape(our, Ink::hit);
                marks.shape(theirs, Ink::hit);
            }
        }
    }
    for (const Circle& our : ours) {
        marks.shape(our, Ink::tested);
    }
    return touching;
}

// Separating axes. Cast both cars' shadows on four axes, one along each of their sides. If the
// shadows are apart on any axis, a straight line fits between the cars.
bool rotatedBoxes(Box car, Box obstacle, Marks& marks)
{
    if (!marks.wanted()) {
        return contact(car, obstacle).has_value(); // as below, but it skips cars that are far off
    }
    const std::array<Shadows, 4> axes = shadowsOf(car, obstacle);
    const std::optional<Contact> touch = contact(axes);

    const Circle focus{meetingPoint(car, obstacle), magnified};
    const Shadows deciding = widest(axes);
    const float gap = gapOf(deciding);
    for (const Shadows& shadows : axes) {
        marks.axis(shadows, focus.centre, shadows.axis == deciding.axis);
    }
    if (touch) {
        marks.arrow(focus.centre, touch->normal * 40, Ink::hit);
        marks.verdict(true, gap, focus,
                      "the shadows overlap on all 4 axes, by {} at least, so they touch",
                      {touch->depth});
    } else {
        marks.verdict(false, gap, focus,
                      "the shadows have a gap of {} on one axis, so they are apart", {gap});
    }
    return touch.has_value();
}

// Hopping from one box to the nearest point of the other soon settles where they are closest.
Vec2 meetingPoint(Box car, Box obstacle)
{
    Vec2 point = car.centre;
    for (int hop = 0; hop < 4; ++hop) {
        point = nearestPoint(car, nearestPoint(obstacle, point));
    }
    return point;
}
