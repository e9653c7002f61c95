// Ways to decide whether the car touches an obstacle, from the naive to the exact.
// Each method makes its test, and then tells the X-ray what it found.

#include "rules.hpp"

#include "game/explained.hpp"

#include <algorithm>

namespace {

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

    markUprightBoxes(a, b, {across, down}, touching, marks);
    return touching;
}

// Treat each car as a row of circles, which turn with it. But circles have no corners.
bool circles(Box car, Box obstacle, Marks& marks)
{
    const std::vector<Circle> ours = circlesAlong(car);
    const std::vector<Circle> theirs = circlesAlong(obstacle);
    std::vector<Circle> touching;
    for (const Circle& their : theirs) {
        for (const Circle& our : ours) {
            if (circlesTouch(our, their, marks)) {
                touching.push_back(our);
                touching.push_back(their);
            }
        }
    }

    markEach(ours, Ink::tested, marks);
    markEach(theirs, Ink::tested, marks);
    markEach(touching, Ink::hit, marks);
    return !touching.empty();
}

// Separating axes. Cast both cars' shadows on four axes, one along each of their sides. If the
// shadows are apart on any axis, a straight line fits between the cars.
bool rotatedBoxes(Box car, Box obstacle, Marks& marks)
{
    const std::array<Shadows, 4> axes = shadowsOf(car, obstacle);
    bool touching = true;
    for (const Shadows& shadows : axes) {
        if (shadows.a.to <= shadows.b.from || shadows.b.to <= shadows.a.from) {
            touching = false; // one gap is enough
        }
    }

    markShadows(car, obstacle, axes, touching, marks);
    return touching;
}
