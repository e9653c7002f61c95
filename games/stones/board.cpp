// What the board shows: the car, and a stone with a hollow.

#include "rules.hpp"

#include "game/board.hpp"

Board board()
{
    const Polygon points{{-18, -18}, {14, -20}, {20, 0}, {14, 18}, {-16, 20}, {-18, 12}, {2, 0}};
    return {
        .size = {144, 90},
        .mover = {"car", Form::box, {{52, 44}, {14, 30}, 60}},
        .obstacle = {"stone", Form::polygon, {{78, 45}, {40, 40}}, points},
    };
}

Answer ask(const Board& board, Method touches, Marks& marks)
{
    const Stone stone{board.obstacle.box, board.obstacle.points, {}};
    const bool hit = touches(board.mover.box, stone, marks).has_value();
    return {hit, hit ? "touching" : "apart"};
}
