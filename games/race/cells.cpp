#include "cells.hpp"

Cells cellsOver(const World& world)
{
    const Vec2 level = sizeOf(world.grass->area());
    const float mostCells = 1e6F / static_cast<float>(world.checkpoints.size() + 1);
    const float size = std::max(10.0F, std::sqrt(level.x * level.y / mostCells));
    return {size, 2 + static_cast<int>(level.x / size), 2 + static_cast<int>(level.y / size)};
}

std::size_t countOf(Cells cells) { return static_cast<std::size_t>(cells.columns) * cells.rows; }

Vec2 centreOfCell(Cells cells, std::size_t cell)
{
    const int row = static_cast<int>(cell) / cells.columns;
    const int column = static_cast<int>(cell) % cells.columns;
    return Vec2{static_cast<float>(column) + 0.5F, static_cast<float>(row) + 0.5F} * cells.size;
}

std::size_t cellAt(Cells cells, Vec2 place)
{
    const Rect all{0, 0, static_cast<float>(cells.columns - 2), static_cast<float>(cells.rows - 2)};
    const Vec2 cell = nearestPoint(all, place / cells.size);
    return static_cast<int>(cell.y) * cells.columns + static_cast<int>(cell.x);
}

std::vector<std::size_t> cellsUnder(Cells cells, Rect rect)
{
    const std::size_t first = cellAt(cells, {rect.left, rect.top});
    const std::size_t across = cellAt(cells, {rect.right, rect.top}) - first;
    const std::size_t lastRow = cellAt(cells, {rect.left, rect.bottom});
    std::vector<std::size_t> under;
    for (std::size_t row = first; row <= lastRow; row += cells.columns) {
        for (std::size_t cell = row; cell <= row + across; ++cell) {
            under.push_back(cell);
        }
    }
    return under;
}

std::array<std::size_t, 9> cellsRound(Cells cells, std::size_t cell)
{
    const int row = static_cast<int>(cell) / cells.columns;
    const int column = static_cast<int>(cell) % cells.columns;
    std::array<std::size_t, 9> round{};
    for (int i = 0; i < 9; ++i) {
        const int y = std::clamp(row + i / 3 - 1, 0, cells.rows - 1);
        const int x = std::clamp(column + i % 3 - 1, 0, cells.columns - 1);
        round.at(i) = y * cells.columns + x;
    }
    return round;
}

float valueAt(Cells cells, const std::vector<float>& values, Vec2 place)
{
    const std::size_t cell = cellAt(cells, place - Vec2{0.5F, 0.5F} * cells.size);
    const std::size_t below = cell + cells.columns;
    const Vec2 share =
        nearestPoint(Rect{0, 0, 1, 1}, (place - centreOfCell(cells, cell)) / cells.size);
    const Vec2 sides =
        between({values[cell], values[cell + 1]}, {values[below], values[below + 1]}, share.y);
    return sides.x + (sides.y - sides.x) * share.x;
}
