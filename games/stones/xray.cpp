// What the X-ray shows of each test. Nothing here decides anything.

#include "rules.hpp"

#include "collision/gap.hpp"

namespace {

constexpr float magnified = 60; // pixels round a contact

} // namespace

void markMove(const World& world, Box moved, bool refused, Marks& marks)
{
    if (!marks.wanted()) {
        return;
    }
    for (const Stone& stone : world.stones) {
        marks.shape(outlineOf(stone), Ink::real);
    }
    marks.shape(refused ? world.car.body : moved, Ink::real);
    if (refused) {
        marks.refused(moved);
    }
}

void markCircle(Circle circle, Vec2 nearest, bool touching, Marks& marks)
{
    const float apart = distance(nearest, circle.centre);
    marks.shape(circle, inkFor(touching));
    marks.triangle({circle.centre, nearest});
    marks.probe(nearest, touching);
    marks.verdict(touching, apart - circle.radius, {nearest, 1.5F * magnified},
                  touching ? "distance {} < radius {}, so they touch"
                           : "distance {} ≥ radius {}, so they are apart",
                  {apart, circle.radius});
}

void markPoints(Box car, const Polygon& outline, const std::vector<Vec2>& struck, Marks& marks)
{
    if (!marks.wanted()) {
        return;
    }
    marks.working("{} points, {} in the car",
                  {static_cast<float>(outline.size()), static_cast<float>(struck.size())});
    if (!struck.empty()) {
        marks.working("one is at ({}, {})", {struck.back().x, struck.back().y});
    }
    for (const Vec2 point : outline) {
        const float gap = gapBetween(car, Circle{point, 0});
        const bool inside = std::count(struck.begin(), struck.end(), point) > 0;
        marks.probe(point, inside);
        marks.verdict(inside, gap,
                      {between(point, noseOf(car), inside ? 0 : 0.5F), magnified + gap / 2},
                      inside ? "one of the stone's points is inside the car, so they touch"
                             : "the nearest point is {} outside the car, so they are apart",
                      {gap});
    }
}

void markOutline(Box car, const Polygon& outline, std::optional<Vec2> shared, Marks& marks)
{
    marks.shape(outline, inkFor(shared.has_value()));
    const auto edges = static_cast<float>(outline.size());
    marks.working("4 × {} = {} pairs of edges", {edges, 4 * edges});
    if (shared) {
        marks.probe(*shared, true);
        marks.verdict(true, 0, {*shared, magnified}, "the outlines meet at ({}, {}), so they touch",
                      {shared->x, shared->y});
    } else if (marks.wanted()) {
        const Vec2 nearest = nearestOnOutline(outline, car.centre);
        marks.verdict(false, gapBetween(car, Circle{nearest, 0}),
                      {nearestPoint(car, nearest), magnified},
                      "none of the 4 × {} pairs of edges cross, so they are apart", {edges});
    }
}
