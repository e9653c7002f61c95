// Puts the answers to this game's exercises into the game.

#include "checks/answers.hpp"

#include "exercise/playing.hpp"

Game gameWithExercise2()
{
    return gameWithMethod<World, Method>([](Rect& body, Vec2 move, const World& world,
                                            Marks& marks) {
        const Vec2 answer = centreOf(myMove(body, move, world));
        const Vec2 made = contains(world.rock->area(), answer) ? answer - centreOf(body) : Vec2{};
        body = shifted(body, made);
        marks.verdict(made != move, -length(move), magnified(body),
                      "it tried to move ({}, {}), and your function moved ({}, {})",
                      {move.x, move.y, made.x, made.y});
        return Edges{.top = made.y > move.y,
                     .bottom = made.y<move.y, .left = made.x> move.x,
                     .right = made.x < move.x};
    });
}

Game gameWithExercise3() { return gameWithClassicStep<World, Method>(myStep); }
