// What the board shows: your car and a parked one.

#include "rules.hpp"

#include "game/board.hpp"

Board board()
{
    return {
        .size = {160, 100},
        .mover = {"car", Form::box, {{65, 37}, {20, 40}, 40}},
        .obstacle = {"parked", Form::box, {{92, 55}, {20, 40}, 0}},
    };
}

Answer ask(const Board& board, Method touches, Marks& marks)
{
    const bool hit = touches(board.mover.box, board.obstacle.box, marks);
    return {hit, hit ? "touching" : "apart"};
}
