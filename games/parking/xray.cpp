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
    for (const Shadows& shadows : axes) {
        marks.axis(shadows, focus.centre, shadows.axis == deciding.axis);
    }
    if (const std::optional<Contact> wayOut = contact(car, obstacle)) {
        marks.arrow(focus.centre, wayOut->normal * 40, Ink::hit);
    }
    marks.verdict(touching, gap, focus,
                  touching ? "the shadows overlap on all 4 axes, by {} at least, so they touch"
                           : "the shadows have a gap of {} on one axis, so they are apart",
                  {std::abs(gap)});
}
