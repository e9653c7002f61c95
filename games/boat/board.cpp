// What the board shows: the hull, and an island with a bay and a thin spit.

#include "rules.hpp"

#include "game/board.hpp"

Board board()
{
    return {
        .size = {64, 40},
        .mover = {"hull", Form::circle, {{24, 27}, {16, 16}}},
        .land = {{{24, 12}, {33, 9}, {40, 12}, {43, 20}, {40, 31}, {36, 30}, {36, 19}, {30, 16}},
                 {{26, 13}, {27, 13}, {27, 24}, {26, 24}}},
    };
}

Answer ask(const Board& board, Method aground, Marks& marks)
{
    World world;
    world.land = board.terrain;
    const bool hit = aground(world, circleOf(board.mover), marks).has_value();
    return {hit, hit ? "aground" : "afloat"};
}
