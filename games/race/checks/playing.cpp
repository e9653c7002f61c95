// Puts the answers to this game's exercises into the game.

#include "checks/answers.hpp"

#include "exercise/playing.hpp"

Game gameWithExercise2()
{
    return gameWithMethod<World, Method>(
        [](Box, Box moved, const Mask& grass, Marks& marks) {
            const float answer = myGrass(moved, grass);
            const float share = answer > 0 ? std::min(answer, 1.0F) : 0;
            marks.verdict(share > 0, 0, {moved.centre, 45},
                          "your function says that {}% of the car is on the grass", {100 * share});
            return share;
        },
        "four-wheels");
}

// The answer works the pedals, so the classic rules are given both, which leaves the speed alone.
Game gameWithExercise3()
{
    return gameWithClassicStep<World, Method>(
        [](World& world, Keys keys, Method onGrass, Report& report) {
            Racer& racer = world.racers.front();
            const float answer = mySpeed(racer.speed, keys, racer.lastKeys);
            racer.speed = std::abs(answer) < 1000 ? answer : 0;
            racer.lastKeys = keys;
            classicStep(world, {true, true, keys.left, keys.right}, onGrass, report);
        });
}
