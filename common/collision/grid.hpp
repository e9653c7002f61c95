// Testing every circle against every other takes n * n tests. A grid sorts the circles into square
// cells first, by their centres, and then each needs testing only against those in the cells
// nearby. A circle is known by the order in which it was added.
#pragma once

#include "collision/shapes.hpp"

#include <algorithm>
#include <span>

// Two places in a list.
struct Pair {
    std::size_t first = 0;
    std::size_t second = 0; // always the later one
};

inline Pair pairOf(std::size_t a, std::size_t b) { return {std::min(a, b), std::max(a, b)}; }

class Grid {
public:
    // A grid is used again and again, since asking for fresh memory takes longer than filling it.
    void clear() { circles.clear(); }
    void add(Circle circle) { circles.push_back(circle); }

    // Call this once all are added. A cell is as wide as the widest circle, or `smallestCell` if
    // that is more. A circle outside the area goes into the nearest cell.
    void sortInto(Rect newArea, float smallestCell);

    // Every pair that overlaps. Ask before any circle is moved.
    std::vector<Pair> overlappingPairs();

    // Puts a circle somewhere else. It stays in its old cell, so it should not go far.
    void move(std::size_t index, Circle circle);

    // Every circle that overlaps this one. The answer lasts until the next call.
    std::span<const std::size_t> overlapping(Circle circle);

    // How many pairs of circles those have had to test.
    int tests() const { return testsMade; }

    // The cell that a point is in, and its neighbours.
    std::vector<Rect> cellsRound(Vec2 point) const;

private:
    struct Entry {
        Circle circle;
        int index = 0;
        int cell = 0;
    };

    int columnAt(float x) const;
    int rowAt(float y) const;
    int cellAt(Vec2 point) const;
    Rect squareOf(int column, int row) const;
    int listCandidates(int at, int entry, int from, int to);

    std::vector<Circle> circles; // as they were added
    float overhang = 0;          // no circle sticks further than this out of its cell
    Rect area;
    float cellSize = 1;
    float cellsPerPixel = 1;
    int columns = 0; // with an empty one at each side, so that every circle has cells beside it
    int rows = 0;    // with an empty one at the bottom
    std::vector<Entry> sorted; // cell after cell, and row after row
    std::vector<int> slots;    // where in `sorted` each circle is
    std::vector<int> starts;   // where in `sorted` each cell begins, and then where the last ends
    std::vector<int> firsts;   // pairs of entries that are waiting for their test
    std::vector<int> seconds;
    std::vector<std::size_t> found;
    int testsMade = 0;
};
