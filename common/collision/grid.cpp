#include "collision/grid.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>

namespace {

struct Entry {
    int row = 0;
    int column = 0;
    std::size_t shape = 0;
};

int cellAt(float coordinate, float cellSize)
{
    return static_cast<int>(std::floor(coordinate / cellSize));
}

// An entry for every cell that each shape reaches into, sorted so that cell-mates are neighbours.
std::vector<Entry> entriesFor(const std::vector<Rect>& bounds, float size)
{
    std::vector<Entry> entries;
    for (std::size_t shape = 0; shape < bounds.size(); ++shape) {
        const auto [left, top, right, bottom] = bounds[shape];
        for (int row = cellAt(top, size); row <= cellAt(bottom, size); ++row) {
            for (int column = cellAt(left, size); column <= cellAt(right, size); ++column) {
                entries.push_back({row, column, shape});
            }
        }
    }
    std::sort(entries.begin(), entries.end(), [](const Entry& a, const Entry& b) {
        return std::tie(a.row, a.column, a.shape) < std::tie(b.row, b.column, b.shape);
    });
    return entries;
}

} // namespace

Grid sortIntoGrid(const std::vector<Rect>& bounds, float cellSize)
{
    Grid grid;
    Entry previous;
    for (const Entry& entry : entriesFor(bounds, cellSize)) {
        if (grid.cells.empty() || entry.row != previous.row || entry.column != previous.column) {
            const Vec2 corner{static_cast<float>(entry.column), static_cast<float>(entry.row)};
            grid.cells.push_back({shifted(Rect{0, 0, cellSize, cellSize}, corner * cellSize), {}});
        }
        // Two shapes may share several cells. Only the top left of those reports them.
        const Rect own = bounds[entry.shape];
        for (const std::size_t other : grid.cells.back().shapes) {
            if (entry.column == cellAt(std::max(own.left, bounds[other].left), cellSize) &&
                entry.row == cellAt(std::max(own.top, bounds[other].top), cellSize)) {
                grid.pairs.push_back({other, entry.shape});
            }
        }
        grid.cells.back().shapes.push_back(entry.shape);
        previous = entry;
    }
    return grid;
}
