// Ways to decide whether the car touches a stone, from the naive to the exact.
// The lines that use `marks` only tell the X-ray what to draw.

#include "rules.hpp"

#include <algorithm>

namespace {

constexpr float magnified = 60; // pixels round a contact

float gapTo(Box car, Vec2 point) { return distance(nearestPoint(car, point), point); }

} // namespace

// The car knows nothing of a stone's own coordinates, so each point is converted before a test.
Polygon outlineOf(const Stone& stone)
{
    Polygon outline;
    for (const Vec2 point : stone.points) {
        outline.push_back(toLevel(stone.frame, point));
    }
    return outline;
}

// Draw one circle round the whole stone. That fills in every hollow.
std::optional<Vec2> circles(Box car, const Stone& stone, Marks& marks)
{
    Circle circle{stone.frame.centre, 0};
    for (const Vec2 point : stone.points) {
        circle.radius = std::max(circle.radius, length(point));
    }
    const Vec2 nearest = nearestPoint(car, circle.centre);
    const float apart = distance(nearest, circle.centre);
    const bool touching = apart < circle.radius;

    marks.shape(circle, inkFor(touching));
    marks.measure({circle.centre, nearest});
    marks.probe(nearest, touching);
    marks.verdict(touching, apart - circle.radius, {nearest, 1.5F * magnified},
                  touching ? "distance {} < radius {}, so they touch"
                           : "distance {} ≥ radius {}, so they are apart",
                  {apart, circle.radius});
    return touching ? std::optional(nearest) : std::nullopt;
}

// Is any of the stone's points inside the car? This never asks the opposite question, so a corner
// of the car can poke in between two points.
std::optional<Vec2> outlinePoints(Box car, const Stone& stone, Marks& marks)
{
    std::optional<Vec2> struck;
    for (const Vec2 point : outlineOf(stone)) {
        const bool inside = contains(car, point);
        if (inside) {
            struck = point;
        }
        if (!marks.wanted()) {
            continue;
        }
        const float gap = gapTo(car, point);
        marks.probe(point, inside);
        marks.verdict(inside, gap,
                      {between(point, noseOf(car), inside ? 0 : 0.5F), magnified + gap / 2},
                      inside ? "one of the stone's points is inside the car, so they touch"
                             : "the nearest point is {} outside the car, so they are apart",
                      {gap});
    }
    return struck;
}

// Does any edge of the car cross any edge of the stone, or is one shape wholly inside the other?
std::optional<Vec2> polygons(Box car, const Stone& stone, Marks& marks)
{
    const Polygon outline = outlineOf(stone);
    const std::optional<Vec2> shared = sharedPoint(outlineOf(car), outline);

    marks.shape(outline, inkFor(shared.has_value()));
    if (shared) {
        marks.probe(*shared, true);
        marks.verdict(true, 0, {*shared, magnified}, "the outlines meet at ({}, {}), so they touch",
                      {shared->x, shared->y});
    } else if (marks.wanted()) {
        const Vec2 nearest = nearestOnOutline(outline, car.centre);
        marks.verdict(false, gapTo(car, nearest), {nearestPoint(car, nearest), magnified},
                      "none of the 4 × {} pairs of edges cross, so they are apart",
                      {static_cast<float>(outline.size())});
    }
    return shared;
}
