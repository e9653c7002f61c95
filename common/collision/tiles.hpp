// A level made of square cells, written as rows of letters. Only the cells near a shape are looked
// at, so a large level is as quick as a small one.
#pragma once

#include "collision/contact.hpp"
#include "collision/sweep.hpp"

#include <string>

namespace hittest {

// A cell, by its column and row from the top left.
struct Tile {
    int column = 0;
    int row = 0;
};

class Tiles {
public:
    // The cells are `size` pixels wide, from (0, 0). '#' is solid, and any other letter is yours to
    // use. Beyond the end of a row, and outside the level, all is free.
    Tiles(std::vector<std::string> rows, float size);

    int columns() const { return longestRow; }
    int rows() const { return static_cast<int>(letters.size()); }
    float size() const { return cellSize; }
    Rect area() const;

    // Outside the level there are spaces, which cannot be changed.
    char at(Tile tile) const;
    void set(Tile tile, char letter);
    bool solid(int column, int row) const { return at({column, row}) == '#'; }

    Tile tileAt(Vec2 point) const;
    Rect squareOf(Tile tile) const;

    // The squares of all the cells that have this letter, row by row.
    std::vector<Rect> find(char letter) const;

private:
    bool has(Tile tile) const;

    std::vector<std::string> letters;
    float cellSize;
    int longestRow = 0;
};

[[nodiscard]] bool overlaps(const AnyShape& shape, const Tiles& tiles);
[[nodiscard]] bool overlaps(const Tiles& tiles, const AnyShape& shape);
[[nodiscard]] std::optional<Contact> deepestContact(const AnyShape& shape, const Tiles& tiles);
[[nodiscard]] std::optional<Hit> sweep(const AnyShape& shape, Vec2 move, const Tiles& tiles);
[[nodiscard]] std::optional<Hit> raycast(Segment path, const Tiles& tiles);

} // namespace hittest
