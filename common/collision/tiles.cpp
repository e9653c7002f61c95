#include "collision/tiles.hpp"

#include "collision/cells.hpp"
#include "collision/pushing.hpp"
#include "collision/seams.hpp"

#include <cstdio>
#include <cstdlib>

namespace hittest {
namespace {

// The first hit among the cells that a shape passes over between two shares of its move. A long
// stretch is halved, as the rectangle round it would hold many cells that are far from the path.
std::optional<Hit> sweepStretch(const AnyShape& shape, Vec2 move, const Tiles& tiles, float from,
                                float to)
{
    const Vec2 stretch = move * (to - from);
    const Rect reach = seams::boundsOfMove(shifted(boundsOf(shape), move * from), stretch);
    if (!overlaps(reach, tiles.area())) {
        return std::nullopt;
    }
    std::optional<Hit> first;
    const float half = (from + to) / 2;
    if (length(stretch) > 4 * tiles.size() && from < half && half < to) {
        first = sweepStretch(shape, move, tiles, from, half);
        const bool isFound = first && first->time <= half;
        return isFound ? first : earlier(first, sweepStretch(shape, move, tiles, half, to));
    }
    hulls::anyRun(tiles, tiles.size(), reach, [&](Rect run) {
        if (overlaps(reach, run)) {
            first = earlier(first, seams::sweepUnlessClipping(shape, move, run));
        }
        return false;
    });
    return first;
}

} // namespace

Tiles::Tiles(std::vector<std::string> rows, float size) : letters(std::move(rows)), cellSize(size)
{
    if (!(size > 0)) {
        std::fputs("The size of a tile must be more than 0.\n", stderr);
        std::exit(EXIT_FAILURE);
    }
    for (const std::string& row : letters) {
        longestRow = std::max(longestRow, static_cast<int>(row.size()));
    }
    for (std::string& row : letters) {
        row.resize(longestRow, ' ');
    }
}

Rect Tiles::area() const
{
    return {0, 0, static_cast<float>(columns()) * cellSize, static_cast<float>(rows()) * cellSize};
}

bool Tiles::has(Tile tile) const
{
    return tile.column >= 0 && tile.column < columns() && tile.row >= 0 && tile.row < rows();
}

char Tiles::at(Tile tile) const { return has(tile) ? letters[tile.row][tile.column] : ' '; }

void Tiles::set(Tile tile, char letter)
{
    if (has(tile)) {
        letters[tile.row][tile.column] = letter;
    }
}

Tile Tiles::tileAt(Vec2 point) const
{
    return {hulls::cellAt(point.x / cellSize), hulls::cellAt(point.y / cellSize)};
}

Rect Tiles::squareOf(Tile tile) const { return hulls::squareOf(tile.column, tile.row, cellSize); }

std::vector<Rect> Tiles::find(char letter) const
{
    std::vector<Rect> squares;
    for (int row = 0; row < rows(); ++row) {
        for (int column = 0; column < columns(); ++column) {
            if (at({column, row}) == letter) {
                squares.push_back(squareOf({column, row}));
            }
        }
    }
    return squares;
}

bool overlaps(const AnyShape& shape, const Tiles& tiles)
{
    return hulls::anyRun(tiles, tiles.size(), boundsOf(shape),
                         [&](Rect run) { return overlaps(shape, run); });
}

bool overlaps(const Tiles& tiles, const AnyShape& shape) { return overlaps(shape, tiles); }

std::optional<Contact> deepestContact(const AnyShape& shape, const Tiles& tiles)
{
    std::optional<Contact> deepest;
    hulls::anyRun(tiles, tiles.size(), boundsOf(shape), [&](Rect run) {
        deepest = deeper(deepest, contact(shape, run));
        return false;
    });
    return deepest;
}

std::optional<Hit> sweep(const AnyShape& shape, Vec2 move, const Tiles& tiles)
{
    return seams::hitOnRealSurface(shape, move, [&](const AnyShape& mover, Vec2 step) {
        return sweepStretch(mover, step, tiles, 0, 1);
    });
}

std::optional<Hit> raycast(Segment path, const Tiles& tiles)
{
    return hulls::raycastCells(path, tiles, tiles.size(), tiles.columns(), tiles.rows());
}

} // namespace hittest
