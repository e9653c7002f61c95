// The level cut into square cells, numbered row after row, for finding ways across it.
#pragma once

#include "rules.hpp"

struct Cells {
    float size = 0; // pixels
    int columns = 0;
    int rows = 0;
};

// They are 10 pixels across, or more in a level that is huge or has very many gates.
Cells cellsOver(const World& world);
std::size_t countOf(Cells cells);
Vec2 centreOfCell(Cells cells, std::size_t cell);

// Never one in the last row or column, so it always has neighbours to its right and below.
std::size_t cellAt(Cells cells, Vec2 place);

// Those whose centres may be inside this rectangle.
std::vector<std::size_t> cellsUnder(Cells cells, Rect rect);

// The cell itself and the eight round it. At the edge of the level, some come twice.
std::array<std::size_t, 9> cellsRound(Cells cells, std::size_t cell);

// Each cell has one of the values. This is a blend of the four round the place, so that the
// smallest move makes a difference.
float valueAt(Cells cells, const std::vector<float>& values, Vec2 place);
