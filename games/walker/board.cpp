// What the board shows: the walker, its move in one tick, and rock with a slope, a wall and a
// ledge.

#include "rules.hpp"

#include "game/board.hpp"

Board board()
{
    return {
        .size = {58, 36},
        .mover = {"walker", Form::upright, {{22, 23}, {8, 14}}},
        .move = Vec2{6, 0},
        .land = {{{0, 30}, {27, 30}, {37, 26}, {43, 26}, {43, 4}, {58, 4}, {58, 36}, {0, 36}},
                 {{12, 10}, {30, 10}, {30, 12}, {12, 12}}},
    };
}

// The result is the move that was made.
Answer ask(const Board& board, Method method, Marks& marks)
{
    World world;
    world.rock = board.terrain;
    const Box start = board.mover.box;
    Rect body = rectAround(start.centre, start.size);
    if (solidUnder(world, body)) {
        marks.verdict(false, 0, {}, "no move can start inside the rock");
        return {.words = "in rock", .isPossible = false};
    }
    const Edges blocked = method(body, board.move.value_or(Vec2{}), world, marks);
    marks.shape(body, Ink::tested);
    const bool hit = blocked.top || blocked.bottom || blocked.left || blocked.right;
    return {hit, hit ? "stops ({}, {})" : "goes ({}, {})", centreOf(body) - start.centre};
}
