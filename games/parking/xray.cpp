// What the X-ray shows of each test. Nothing here decides anything.

#include "rules.hpp"

#include "collision/contact.hpp"

namespace {

constexpr float magnified = 60; // pixels round a contact

} // namespace

void markMove(const World& world, Box moved, bool refused, Marks& marks)
{
    for (const Obstacle& obstacle : world.obstacles) {
        marks.shape(obstacle.box, Ink::real);
    }
    marks.shape(refused ? world.car.body : moved, Ink::real);
    if (refused) {
        marks.refused(moved);
    }
}

void markUprightBoxes(Rect a, Rect b, Vec2 overlap, bool touching, Marks& marks)
{
    const Circle focus{nearestPoint(a, nearestPoint(b, centreOf(a))), magnified};
    const float gap = -std::min(overlap.x, overlap.y);
    marks.shape(a, inkFor(touching));
    marks.shape(b, inkFor(touching));
    marks.working("across: {} − {} = {}",
                  {std::min(a.right, b.right), std::max(a.left, b.left), overlap.x});
    marks.working("down: {} − {} = {}",
                  {std::min(a.bottom, b.bottom), std::max(a.top, b.top), overlap.y});
    if (touching) {
        marks.probe(focus.centre, true);
        marks.verdict(true, gap, focus, "the boxes overlap by {} across and {} down, so they touch",
                      {overlap.x, overlap.y});
    } else {
        marks.verdict(false, gap, focus, "a gap of {} lies between the boxes, so they are apart",
                      {gap});
    }
}

void markEach(const std::vector<Circle>& circles, Ink ink, Marks& marks)
{
    for (const Circle& circle : circles) {
        marks.shape(circle, ink);
    }
}

void markShadows(Box car, Box obstacle, const std::array<Shadows, 4>& axes, bool touching,
                 Marks& marks)
{
    if (!marks.wanted()) {
        return;
    }
    const Circle focus{meetingPoint(car, obstacle), magnified};
    const Shadows deciding = widest(axes);
    const float gap = gapOf(deciding);
    int number = 0;
    for (const Shadows& shadows : axes) {
        // An axis has no natural zero, so its numbers start where the first shadow does.
        const auto [axis, a, b] = shadows;
        const float zero = std::min(a.from, b.from);
        markAxis(shadows, ++number, focus.centre, axis == deciding.axis, marks);
        marks.working(
            gapOf(shadows) >= 0 ? "{}: {}–{} and {}–{}, a gap" : "{}: {}–{} and {}–{}",
            {static_cast<float>(number), a.from - zero, a.to - zero, b.from - zero, b.to - zero});
    }
    if (const std::optional<Contact> wayOut = contact(car, obstacle)) {
        marks.arrow(focus.centre, wayOut->normal * car.size.x, Ink::hit);
    }
    marks.verdict(touching, gap, focus,
                  touching ? "the shadows overlap on all 4 axes, by {} at least, so they touch"
                           : "the shadows have a gap of {} on one axis, so they are apart",
                  {std::abs(gap)});
}
