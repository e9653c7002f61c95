#include "game/explained.hpp"

bool circlesTouch(Circle a, Circle b, Marks& marks)
{
    const bool touching = overlaps(a, b);
    markCircles(a, b, touching, marks);
    return touching;
}

void markCircles(Circle a, Circle b, bool touching, Marks& marks)
{
    if (marks.wanted()) {
        const float apart = distance(a.centre, b.centre);
        const Circle focus{between(a.centre, b.centre, a.radius / (a.radius + b.radius)),
                           3 * std::min(a.radius, b.radius)};
        marks.triangle({a.centre, b.centre});
        marks.verdict(touching, apart - a.radius - b.radius, focus,
                      touching ? "distance {} < {} + {}, so they touch"
                               : "distance {} ≥ {} + {}, so they are apart",
                      {apart, a.radius, b.radius});
    }
}

std::optional<Vec2> overTheEdge(Rect level, Box car, Marks& marks)
{
    for (const Vec2 corner : cornersOf(car)) {
        if (!contains(level, corner)) {
            marks.probe(corner, true);
            marks.verdict(true, 0, {corner, 50}, "the corner at ({}, {}) is outside the level",
                          {corner.x, corner.y});
            return corner;
        }
    }
    return std::nullopt;
}
