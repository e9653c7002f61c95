// What the board shows: a shot, its move in one tick, and a rock.

#include "rules.hpp"

#include "game/board.hpp"

Board board()
{
    return {
        .size = {128, 80},
        .mover = {"shot", Form::circle, {{34, 62}, {12, 12}}},
        .obstacle = {"rock", Form::circle, {{76, 30}, {36, 36}}},
        .move = Vec2{26, -20},
    };
}

Answer ask(const Board& board, Method hits, Marks& marks)
{
    const bool hit =
        hits(circleOf(board.mover), board.move.value_or(Vec2{}), circleOf(board.obstacle), marks);
    return {hit, hit ? "hits" : "misses"};
}
