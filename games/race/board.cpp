// What the board shows: the car, its move in one tick, a verge and a thin strip of grass.

#include "rules.hpp"

#include "game/board.hpp"

Board board()
{
    return {
        .size = {77, 48},
        .mover = {"car", Form::box, {{32, 24}, {12, 22}, 90}},
        .move = Vec2{12, 0},
        .land = {{{0, 42}, {48, 42}, {62, 34}, {77, 34}, {77, 48}, {0, 48}},
                 {{46, 16}, {48, 16}, {48, 42}, {46, 42}}},
    };
}

// The result is the number of wheels' worth of drag.
Answer ask(const Board& board, Method onGrass, Marks& marks)
{
    const Box car = board.mover.box;
    const float share =
        onGrass(car, shifted(car, board.move.value_or(Vec2{})), *board.terrain, marks);
    return {share > 0, share > 0 ? "drag {} of 4" : "no drag", {4 * share, 0}};
}
