// Testing every circle against every other takes n * n tests. A grid sorts the circles into square
// cells first, by their centres, and then each needs testing only against those in the cells
// nearby. A circle is known by its place in the list that the grid was given.
#pragma once

#include "collision/shapes.hpp"

namespace hittest {

// Two places in a list.
struct Pair {
    std::size_t first = 0;
    std::size_t second = 0; // always the later one
};

inline Pair pairOf(std::size_t a, std::size_t b) { return {std::min(a, b), std::max(a, b)}; }

class Grid {
public:
    // A cell is as wide as the widest circle, or `smallestCell` if that is more. A circle outside
    // the area goes into the nearest cell.
    Grid(std::vector<Circle> all, Rect area, float smallestCell);

    std::vector<Pair> overlappingPairs();

    // The circles in every cell that a rectangle reaches.
    std::vector<std::size_t> circlesNear(Rect rect) const;

    std::vector<Circle> circles;
    float cellSize;
    int tests = 0; // that overlappingPairs() has made

private:
    int cellAt(Vec2 point) const;

    Rect area;
    int columns; // with two spare, so that the cells beside a circle are never in another row
    std::vector<int> cells;          // that the circles are in
    std::vector<std::size_t> sorted; // the circles, cell after cell, and row after row
    std::vector<int> starts;         // where in `sorted` each cell begins
};

} // namespace hittest
