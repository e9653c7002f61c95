// Puts the answers to this game's exercises into the game.

#include "checks/answers.hpp"

#include "exercise/playing.hpp"

Game gameWithExercise2()
{
    return gameWithMethod<World, Method>([](Box car, Box obstacle, Marks& marks) {
        const bool touching = myBoxes(car, obstacle);
        const Vec2 near = meetingPoint(car, obstacle);
        marks.shape(obstacle, inkFor(touching));
        marks.verdict(touching, distance(near, nearestPoint(obstacle, near)), {near, 60},
                      touching ? "your function says that they touch"
                               : "your function says that they are apart");
        return touching;
    });
}

Game gameWithExercise3() { return gameWithClassicStep<World, Method>(stepWithAnswer); }
