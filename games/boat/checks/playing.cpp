// Puts the answers to this game's exercises into the game.

#include "checks/answers.hpp"

#include "exercise/playing.hpp"

Game gameWithExercise2()
{
    return gameWithMethod<World, Method>([](const World& world, Circle hull, Marks& marks) {
        const bool aground = myAground(hull, *world.land);
        marks.shape(hull, inkFor(aground));
        marks.verdict(aground, 0, {hull.centre, 2.4F * hull.radius},
                      aground ? "your function says that it is aground"
                              : "your function says that it is afloat");
        if (!aground) {
            return std::optional<Vec2>();
        }
        Marks unseen; // the answer says whether it is aground, but the game needs a place as well
        return std::optional(wholeDisc(world, hull, unseen).value_or(hull.centre));
    });
}

Game gameWithExercise3() { return gameWithClassicStep<World, Method>(stepWithAnswer); }
