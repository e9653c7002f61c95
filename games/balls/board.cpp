// What the board shows: the white ball, its move in one tick, and a ball at rest.

#include "rules.hpp"

#include "game/board.hpp"

Board board()
{
    return {
        .size = {128, 80},
        .mover = {"white", Form::circle, {{34, 46}, {16, 16}}},
        .obstacle = {"ball", Form::circle, {{72, 34}, {32, 32}}},
        .move = Vec2{24, 0},
    };
}

// The result is the white ball's new velocity. The table is so large that no wall is in reach.
Answer ask(const Board& board, Method moveBalls, Marks& marks)
{
    const Circle white = circleOf(board.mover);
    const Circle other = circleOf(board.obstacle);
    if (overlaps(white, other)) {
        marks.verdict(false, 0, white, "no tick can start with one ball inside the other");
        return {.words = "inside", .isPossible = false};
    }
    World world;
    world.table = grown(boundsOf(other), 1000);
    world.tuning.grid = 0;
    world.balls = {{white, board.move.value_or(Vec2{})}, {other, {}}};
    Report report{std::move(marks)};
    moveBalls(world, report);
    marks = std::move(report.marks);

    marks.verdict(false, 1000, white, "the balls are never compared, so the white one rolls on");
    for (const Ball& ball : world.balls) {
        if (world.touchingABall) {
            marks.arrow(ball.shape.centre, ball.velocity, Ink::tested);
        }
    }
    return {world.touchingABall, world.touchingABall ? "off ({}, {})" : "rolls on",
            world.balls.front().velocity};
}
