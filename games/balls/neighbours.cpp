// Finds the balls that are near enough to be worth a test.

#include "rules.hpp"

#include "game/explained.hpp"

#include <cmath>

namespace {

// overlaps(), with its working shown.
bool touching(Circle a, Circle b, Marks& marks)
{
    const bool touch = circlesTouch(a, b, marks);
    marks.shape(b, inkFor(touch));
    if (touch) {
        marks.shape(a, Ink::hit);
    }
    return touch;
}

} // namespace

bool usesGrid(const World& world) { return world.tuning.grid >= 0.5F; }

// Small cells are no use if there are far more cells than balls.
// Doing without the grid is the same as having one cell that holds them all.
void sortGrid(const World& world, Marks& marks)
{
    const Vec2 table = sizeOf(world.table);
    const float mostCells = 200 + 3 * static_cast<float>(world.balls.size());
    const float smallestCell =
        usesGrid(world) ? std::sqrt(table.x * table.y / mostCells) : 2 * length(table);
    world.grid->sortInto(world.table, smallestCell);
    if (marks.wanted()) {
        for (const Rect& cell : world.grid->cellsRound(world.balls.front().shape.centre)) {
            marks.cell(cell);
        }
    }
}

// Outside a crowd the grid is given circles of twice the size. Then near misses are tested too, and
// the X-ray has something to show.
std::vector<Pair> overlappingPairs(World& world, Marks& marks)
{
    const float scale = world.isCrowd ? 1 : 2;
    Grid& grid = *world.grid;
    grid.clear();
    for (const Ball& ball : world.balls) {
        grid.add({ball.shape.centre, scale * ball.shape.radius});
    }
    sortGrid(world, marks);

    std::vector<Pair> pairs;
    for (const Pair pair : grid.overlappingPairs()) {
        const Circle a = world.balls[pair.first].shape;
        const Circle b = world.balls[pair.second].shape;
        const bool shown = marks.wanted() && isWatched(world, pair.first);
        if (shown ? touching(a, b, marks) : overlaps(a, b)) {
            pairs.push_back(pair);
        }
    }
    world.pairTests = grid.tests();
    return pairs;
}
