// Testing every shape against every other takes n * n tests. A grid sorts the shapes into square
// cells first, by their centres, and then each needs testing only against those in the cells
// nearby.
#pragma once

#include "collision/shapes.hpp"

class Grid {
public:
    // A point outside the area goes into the nearest cell.
    Grid(const std::vector<Vec2>& points, Rect area, float cellSize);

    // Fills `found` with the places, in the list of points, of all those in the cells that `rect`
    // touches.
    void find(Rect rect, std::vector<std::size_t>& found) const;

    // Those cells themselves.
    std::vector<Rect> cellsUnder(Rect rect) const;

private:
    int columnAt(float x) const;
    int rowAt(float y) const;

    Rect area;
    float cellSize;
    int columns;
    int rows;
    std::vector<std::size_t> sorted; // the points, cell after cell and row after row
    std::vector<int> starts; // where in `sorted` each cell begins, and then where the last ends
};
