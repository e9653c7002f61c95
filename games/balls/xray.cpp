// What the X-ray shows of each test. Nothing here decides anything.

#include "rules.hpp"

#include "game/explained.hpp"

// Wide enough to show where the ball was a tick ago.
Circle magnified(Ball ball)
{
    return {ball.shape.centre, 3 * ball.shape.radius + length(ball.velocity)};
}

// In a crowd, only the balls that the magnifier could show are marked.
void markBalls(const World& world, Marks& marks)
{
    const Circle view = magnified(world.balls.front());
    marks.shape(Circle{world.path.front(), world.balls.front().shape.radius}, Ink::ghost);
    marks.note("Dashed: the ball a tick ago. Thin arrows: where the balls are going");
    for (std::size_t i = 1; i < world.path.size(); ++i) {
        marks.line({world.path[i - 1], world.path[i]}, Ink::tested);
    }
    for (const Wall& wall : world.walls) {
        marks.shape(wall.outline, Ink::real);
    }
    for (const Ball& ball : world.balls) {
        if (!world.isCrowd || distance(ball.shape.centre, view.centre) < 3 * view.radius) {
            marks.shape(ball.shape, Ink::real);
            marks.arrow(ball.shape.centre, unit(ball.velocity) * (2.7F * ball.shape.radius),
                        Ink::real);
        }
    }
}

// The cell that the ball is in, and its eight neighbours.
void markCells(const Grid& grid, Vec2 centre, Marks& marks)
{
    const float size = grid.cellSize;
    const Rect cell =
        shifted(Rect{0, 0, size, size},
                Vec2{std::floor(centre.x / size), std::floor(centre.y / size)} * size);
    for (const float down : {-1.0F, 0.0F, 1.0F}) {
        for (const float across : {-1.0F, 0.0F, 1.0F}) {
            marks.cell(shifted(cell, Vec2{across, down} * size));
        }
    }
}

void markPair(Circle a, Circle b, bool touching, Marks& marks)
{
    markCircles(a, b, touching, marks);
    marks.shape(b, inkFor(touching));
    if (touching) {
        marks.shape(a, Ink::hit);
    }
}

void markRoom(Ball ball, Vec2 predicted, Rect room, Marks& marks)
{
    const bool past = ball.shape.centre != predicted;
    if (past) {
        marks.refused(Circle{predicted, ball.shape.radius});
    }
    marks.shape(room, inkFor(past));
    marks.verdict(past, length(sizeOf(room)), magnified(ball),
                  past ? "({}, {}) is not within x {} to {} and y {} to {}, so it bounces"
                       : "({}, {}) is within x {} to {} and y {} to {}, so it rolls on",
                  {predicted.x, predicted.y, room.left, room.right, room.top, room.bottom});
}

void markWall(Ball ball, Segment edge, bool touching, Marks& marks)
{
    const float apart = distance(ball.shape.centre, nearestPoint(edge, ball.shape.centre));
    marks.verdict(touching, apart - ball.shape.radius, magnified(ball),
                  touching ? "distance to the wall {} < radius {}, so it bounces"
                           : "distance to the wall {} ≥ radius {}, so it rolls on",
                  {apart, ball.shape.radius});
}
