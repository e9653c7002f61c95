// Finds the balls that are near enough to be worth a test.

#include "rules.hpp"

#include <cmath>

bool usesGrid(const World& world) { return world.tuning.grid >= 0.5F; }

// Small cells are no use if there are far more cells than balls.
// Doing without the grid is the same as having one cell that holds them all.
Grid gridOf(const World& world, std::vector<Circle> circles, Marks& marks)
{
    const Vec2 table = sizeOf(world.table);
    const float mostCells = 200 + 3 * static_cast<float>(circles.size());
    const float smallestCell =
        usesGrid(world) ? std::sqrt(table.x * table.y / mostCells) : 2 * length(table);
    Grid grid(std::move(circles), world.table, smallestCell);
    markCells(grid, world.balls.front().shape.centre, marks);
    return grid;
}

// Outside a crowd the grid is given circles of twice the size. Then near misses are tested too, and
// the X-ray has something to show.
std::vector<Pair> overlappingPairs(World& world, Marks& marks)
{
    const float scale = world.isCrowd ? 1 : 2;
    std::vector<Circle> circles;
    circles.reserve(world.balls.size());
    for (const Ball& ball : world.balls) {
        circles.push_back({ball.shape.centre, scale * ball.shape.radius});
    }
    Grid grid = gridOf(world, std::move(circles), marks);

    std::vector<Pair> pairs;
    for (const Pair pair : grid.overlappingPairs()) {
        const Circle a = world.balls[pair.first].shape;
        const Circle b = world.balls[pair.second].shape;
        const bool touching = overlaps(a, b);
        if (touching) {
            pairs.push_back(pair);
        }
        if (isWatched(world, pair.first)) {
            markPair(a, b, touching, marks);
        }
    }
    world.pairTests = grid.tests;
    return pairs;
}
