#include "collision/grid.hpp"

#include <algorithm>

namespace {

int cellAt(float distance, float cellSize, int cells)
{
    return static_cast<int>(std::clamp(distance / cellSize, 0.0F, static_cast<float>(cells - 1)));
}

} // namespace

// A counting sort: count the points in each cell, add up the counts to find where each cell ends,
// and then fill each cell from its end back to its start.
Grid::Grid(const std::vector<Vec2>& points, Rect area, float cellSize)
    : area(area), cellSize(cellSize), columns(1 + static_cast<int>(sizeOf(area).x / cellSize)),
      rows(1 + static_cast<int>(sizeOf(area).y / cellSize)), sorted(points.size()),
      starts(columns * rows + 1)
{
    std::vector<int> cells;
    cells.reserve(points.size());
    for (const Vec2 point : points) {
        cells.push_back(rowAt(point.y) * columns + columnAt(point.x));
        ++starts[cells.back()];
    }
    for (std::size_t cell = 1; cell < starts.size(); ++cell) {
        starts[cell] += starts[cell - 1];
    }
    for (std::size_t point = points.size(); point > 0; --point) {
        sorted[--starts[cells[point - 1]]] = point - 1;
    }
}

int Grid::columnAt(float x) const { return cellAt(x - area.left, cellSize, columns); }

int Grid::rowAt(float y) const { return cellAt(y - area.top, cellSize, rows); }

// Cells that are side by side in a row are side by side in `sorted` too.
void Grid::find(Rect rect, std::vector<std::size_t>& found) const
{
    const int left = columnAt(rect.left);
    const int right = columnAt(rect.right);
    const int bottom = rowAt(rect.bottom);
    found.clear();
    for (int row = rowAt(rect.top); row <= bottom; ++row) {
        found.insert(found.end(), sorted.begin() + starts[row * columns + left],
                     sorted.begin() + starts[row * columns + right + 1]);
    }
}

std::vector<Rect> Grid::cellsUnder(Rect rect) const
{
    std::vector<Rect> cells;
    for (int row = rowAt(rect.top); row <= rowAt(rect.bottom); ++row) {
        for (int column = columnAt(rect.left); column <= columnAt(rect.right); ++column) {
            const Vec2 corner{area.left + static_cast<float>(column) * cellSize,
                              area.top + static_cast<float>(row) * cellSize};
            cells.push_back(shifted(Rect{0, 0, cellSize, cellSize}, corner));
        }
    }
    return cells;
}
