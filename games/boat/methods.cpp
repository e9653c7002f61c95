// Ways to decide whether the boat is aground, from the naive to the exact.

#include "rules.hpp"

// Test eight points round the rim. The four diagonal ones are 0.707 of the radius across and down,
// because 0.707^2 + 0.707^2 = 1. Anything thinner than the gap between two points can slip in.
std::optional<Vec2> eightPoints(const World& world, Circle hull)
{
    const float d = 0.707F;
    const std::vector<Vec2> spokes{{0, -1}, {d, -d}, {1, 0},  {d, d},
                                   {0, 1},  {-d, d}, {-1, 0}, {-d, -d}};
    for (const Vec2 spoke : spokes) {
        const Vec2 point = hull.centre + spoke * hull.radius;
        if (world.land->solid(point)) {
            return point;
        }
    }
    return std::nullopt;
}

// Test every pixel under the hull.
std::optional<Vec2> wholeDisc(const World& world, Circle hull)
{
    return solidUnder(*world.land, hull);
}
