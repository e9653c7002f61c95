#include "collision/grid.hpp"

#include "collision/overlap.hpp"

#include <numeric>

namespace hittest {

Circle circleRound(const AnyShape& shape)
{
    const Rect bounds = boundsOf(shape);
    return {centreOf(bounds), 0.501F * length(sizeOf(bounds)) + 0.01F};
}

// A counting sort: count the circles in each cell, add up the counts to find where each cell ends,
// and then fill each cell from its end back to its start.
Grid::Grid(std::vector<Circle> all, Rect area, float smallestCell)
    : circles(std::move(all)), cellSize(std::max(smallestCell, 1.0F)), area(area),
      cells(circles.size())
{
    // One giant would make every cell as large as itself. It is over eight times as wide as the
    // mean.
    float widths = 0;
    for (const Circle& circle : circles) {
        widths += 2 * circle.radius;
    }
    widestInACell = std::max(cellSize, 8 * widths / static_cast<float>(circles.size()));
    for (std::size_t i = 0; i < circles.size(); ++i) {
        if (isGiant(i)) {
            giants.push_back(i);
        } else {
            cellSize = std::max(cellSize, 2.01F * circles[i].radius); // with a little for rounding
        }
    }

    // Nor is there any use in far more cells than circles.
    const Vec2 size = sizeOf(area);
    const float mostCells = 1000 + 16 * static_cast<float>(circles.size());
    cellSize =
        std::max({cellSize, std::sqrt(size.x * size.y / mostCells), (size.x + size.y) / mostCells});

    columns = 3 + static_cast<int>(sizeOf(area).x / cellSize);
    starts.resize(cellAt({area.right, area.bottom}) + columns + 3); // a spare row lies below
    for (std::size_t i = 0; i < circles.size(); ++i) {
        cells[i] = cellAt(circles[i].centre);
        starts[cells[i]] += isGiant(i) ? 0 : 1;
    }
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    sorted.resize(circles.size() - giants.size());
    for (std::size_t i = circles.size(); i-- > 0;) {
        if (!isGiant(i)) {
            sorted[--starts[cells[i]]] = i;
        }
    }
}

bool Grid::overlap(std::size_t a, std::size_t b) const
{
    return overlaps(circles[a], circles[b]) && (shapes.empty() || overlaps(shapes[a], shapes[b]));
}

int Grid::cellAt(Vec2 point) const
{
    const Vec2 place = (nearestPoint(area, point) - Vec2{area.left, area.top}) / cellSize;
    return static_cast<int>(place.y) * columns + static_cast<int>(place.x) + 1;
}

// Cells that are side by side in a row are side by side in `sorted` too. Each circle looks only at
// its neighbours that come after it. Those before it have looked at it already.
//
//     . . .
//     . C 1     the rest of its own cell, and the next one
//     2 2 2     the three cells below
std::vector<Pair> Grid::overlappingPairs()
{
    std::vector<Pair> pairs;
    const auto testAgainst = [&](std::size_t one, int from, int to) {
        for (int other = from; other < to; ++other) {
            if (overlap(one, sorted[other])) {
                pairs.push_back(pairOf(one, sorted[other]));
            }
        }
        tests += to - from;
    };
    for (int i = 0; i < static_cast<int>(sorted.size()); ++i) {
        const int cell = cells[sorted[i]];
        testAgainst(sorted[i], i + 1, starts[cell + 2]);
        testAgainst(sorted[i], starts[cell + columns - 1], starts[cell + columns + 2]);
    }
    addPairsWithGiants(pairs);
    return pairs;
}

void Grid::addPairsWithGiants(std::vector<Pair>& pairs)
{
    for (const std::size_t giant : giants) {
        const Rect bounds = shapes.empty() ? boundsOf(circles[giant]) : boundsOf(shapes[giant]);
        for (const std::size_t other : circlesNear(grown(bounds, cellSize / 2))) {
            if (isGiant(other) && other <= giant) {
                continue;
            }
            ++tests;
            if (overlap(giant, other)) {
                pairs.push_back(pairOf(giant, other));
            }
        }
    }
}

std::vector<std::size_t> Grid::circlesNear(Rect rect) const
{
    const int first = cellAt({rect.left, rect.top});
    const int across = cellAt({rect.right, rect.top}) - first + 1;
    std::vector<std::size_t> found;
    found.reserve(32); // more than there usually are
    for (int cell = first; cell <= cellAt({rect.left, rect.bottom}); cell += columns) {
        found.insert(found.end(), sorted.begin() + starts[cell],
                     sorted.begin() + starts[cell + across]);
    }
    found.insert(found.end(), giants.begin(), giants.end());
    return found;
}

} // namespace hittest
