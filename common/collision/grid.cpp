#include "collision/grid.hpp"

#include "collision/overlap.hpp"

#include <numeric>

namespace hittest {

// A counting sort: count the circles in each cell, add up the counts to find where each cell ends,
// and then fill each cell from its end back to its start.
Grid::Grid(std::vector<Circle> all, Rect area, float smallestCell)
    : circles(std::move(all)), cellSize(std::max(smallestCell, 1.0F)), area(area),
      cells(circles.size()), sorted(circles.size())
{
    for (const Circle& circle : circles) {
        cellSize = std::max(cellSize, 2.01F * circle.radius); // with a little for rounding
    }
    columns = 3 + static_cast<int>(sizeOf(area).x / cellSize);
    starts.resize(cellAt({area.right, area.bottom}) + columns + 3); // a spare row lies below
    for (std::size_t i = 0; i < circles.size(); ++i) {
        cells[i] = cellAt(circles[i].centre);
        ++starts[cells[i]];
    }
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    for (std::size_t i = circles.size(); i-- > 0;) {
        sorted[--starts[cells[i]]] = i;
    }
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
            if (overlaps(circles[one], circles[sorted[other]])) {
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
    return pairs;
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
    return found;
}

} // namespace hittest
