// Testing every shape against every other takes n * n tests. A grid sorts the shapes into square
// cells first, and then only those that share a cell need a test.
#pragma once

#include "collision/shapes.hpp"

// Two places in a list of shapes.
struct Pair {
    std::size_t first = 0;
    std::size_t second = 0; // always the later one

    bool operator==(const Pair& other) const = default;
};

struct Cell {
    Rect square;
    std::vector<std::size_t> shapes;
};

struct Grid {
    std::vector<Cell> cells; // only those that have something in them
    std::vector<Pair> pairs; // each pair that shares a cell, once
};

// `bounds` has an upright rectangle round each shape.
Grid sortIntoGrid(const std::vector<Rect>& bounds, float cellSize);
