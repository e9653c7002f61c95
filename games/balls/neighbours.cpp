// Finds the balls that are near enough to be worth a test.

#include "rules.hpp"

#include "game/explained.hpp"

#include <algorithm>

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

// Doing without the grid is the same as having one cell that holds every ball.
Neighbours neighboursIn(const World& world)
{
    std::vector<Vec2> centres;
    centres.reserve(world.balls.size());
    float largestRadius = 0;
    for (const Ball& ball : world.balls) {
        centres.push_back(ball.shape.centre);
        largestRadius = std::max(largestRadius, ball.shape.radius);
    }
    const float across = length(sizeOf(world.table));
    const float cellSize = std::max(4 * largestRadius, across / 200);
    return {Grid(centres, world.table, usesGrid(world) ? cellSize : 2 * across), largestRadius};
}

bool usesGrid(const World& world) { return world.tuning.grid >= 0.5F; }

// Puts in `neighbours.found` every ball that may overlap this circle, and some that do not.
void findNear(Neighbours& neighbours, Circle reach, bool showCells, Marks& marks)
{
    const Rect rect = boundsOf(Circle{reach.centre, reach.radius + neighbours.largestRadius});
    neighbours.grid.find(rect, neighbours.found);
    if (showCells && marks.wanted()) {
        for (const Rect& cell : neighbours.grid.cellsUnder(rect)) {
            marks.cell(cell);
        }
    }
}

std::vector<Pair> overlappingPairs(World& world, Marks& marks)
{
    std::vector<Pair> pairs;
    Neighbours neighbours = neighboursIn(world);
    for (std::size_t i = 0; i < world.balls.size(); ++i) {
        const Circle a = world.balls[i].shape;
        const bool explain = marks.wanted() && isWatched(world, i);
        findNear(neighbours, a, explain, marks);
        for (const std::size_t j : neighbours.found) {
            if (j <= i) {
                continue; // each pair is tested once
            }
            const Circle b = world.balls[j].shape;
            ++world.pairTests;
            if (explain ? touching(a, b, marks) : overlaps(a, b)) {
                pairs.push_back({i, j});
            }
        }
    }
    return pairs;
}

// In a crowd, the X-ray and the sounds follow only the white ball.
bool isWatched(const World& world, std::size_t ball) { return ball == 0 || !world.isCrowd; }
