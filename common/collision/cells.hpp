// What a Mask and Tiles have in common: square cells from (0, 0), each of them solid or not. The
// `cells` here are anything with solid(column, row). Only collision/ itself includes this.
#pragma once

#include "collision/overlap.hpp"
#include "collision/raycast.hpp"

namespace hittest::hulls {

// Nothing is wider than this many cells, and beyond it a number would not fit in an int.
constexpr float furthestCell = 1e9F;

inline int cellAt(float place)
{
    return static_cast<int>(std::floor(std::max(-furthestCell, std::min(furthestCell, place))));
}

// The same, but a place on the line between two cells is in the one before it.
inline int cellBefore(float place) { return -cellAt(-place) - 1; }

inline Rect squareOf(int column, int row, float size)
{
    const Vec2 corner{static_cast<float>(column), static_cast<float>(row)};
    return {corner.x * size, corner.y * size, (corner.x + 1) * size, (corner.y + 1) * size};
}

// Calls `visit` with each run of solid cells in a row, as one rectangle, until it answers true. It
// takes the rows that `bounds` covers, and a cell more at each end of them.
bool anyRun(const auto& cells, float size, Rect bounds, const auto& visit)
{
    const Rect area = cells.area();
    if (!overlaps(grown(bounds, size), area)) {
        return false;
    }
    const int left = cellAt(std::max(bounds.left, 0.0F) / size) - 1;
    const int right = cellAt(std::min(bounds.right, area.right) / size) + 1;
    const int top = cellAt(std::max(bounds.top, 0.0F) / size);
    const int bottom = cellBefore(std::min(bounds.bottom, area.bottom) / size);
    for (int row = top; row <= std::max(top, bottom); ++row) {
        // Something flat that lies between two rows is inside only where both of them are solid.
        const int above = bottom < top ? row - 1 : row;
        int start = left;
        for (int column = left; column <= right + 1; ++column) {
            if (column <= right && cells.solid(column, row) && cells.solid(column, above)) {
                continue;
            }
            if (start < column &&
                visit(joined(squareOf(start, above, size), squareOf(column - 1, row, size)))) {
                return true;
            }
            start = column + 1;
        }
    }
    return false;
}

// A path's way across the columns, or down the rows.
struct Crossings {
    Crossings(float from, float move)
        : from(from), move(move), cell(move < 0 ? cellBefore(from) : cellAt(from)),
          step(move < 0 ? -1 : 1)
    {
    }

    // The share of the move after which it leaves the cell that it is in.
    float leavingTime() const
    {
        if (move == 0) {
            return INFINITY;
        }
        const int side = move > 0 ? cell + 1 : cell;
        return (static_cast<float>(side) - from) / move;
    }

    // Goes straight to the cell before the first of `count`, if it is further away than that.
    void skipTo(int count) { cell = step > 0 ? std::max(cell, -1) : std::min(cell, count); }
    bool hasLeft(int count) const
    {
        return (cell < 0 && move <= 0) || (cell >= count && move >= 0);
    }

    float from;
    float move;
    int cell;
    int step;
};

// Step from cell to cell, always through whichever side the path reaches first. Sampling the path
// at even steps would be simpler, but could slip between two cells that meet at a corner.
std::optional<Hit> raycastCells(Segment path, const auto& cells, float size, int columns, int rows)
{
    const Vec2 move = (path.to - path.from) / size;
    Crossings across(path.from.x / size, move.x);
    Crossings down(path.from.y / size, move.y);
    if (cells.solid(across.cell, down.cell)) {
        return hitAtStartOf(path);
    }
    across.skipTo(columns);
    down.skipTo(rows);
    while (!across.hasLeft(columns) && !down.hasLeft(rows)) {
        const bool goesAcross = across.leavingTime() < down.leavingTime();
        Crossings& next = goesAcross ? across : down;
        const float time = next.leavingTime();
        if (!(time <= 1)) { // written so, a path that is not a number ends here too
            break;
        }
        next.cell += next.step;
        if (cells.solid(across.cell, down.cell)) {
            const auto back = static_cast<float>(-next.step);
            return Hit{time, goesAcross ? Vec2{back, 0} : Vec2{0, back}};
        }
    }
    return std::nullopt;
}

} // namespace hittest::hulls
