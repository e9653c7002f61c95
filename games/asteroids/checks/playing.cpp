// Puts the answers to this game's exercises into the game.

#include "checks/answers.hpp"

#include "exercise/playing.hpp"

namespace {

bool explained(bool hit, Circle circle, Circle rock, Marks& marks)
{
    marks.shape(circle, inkFor(hit));
    marks.verdict(hit, distance(circle.centre, rock.centre) - rock.radius,
                  {rock.centre, rock.radius + 50},
                  hit ? "your function says that it hits" : "your function says that it misses");
    return hit;
}

} // namespace

Game gameWithExercise2()
{
    return gameWithMethod<World, Method>(
        [](Circle circle, Vec2 move, Circle rock, Marks& marks) {
            circle.centre += move;
            return explained(myCircles(circle, rock), circle, rock, marks);
        },
        "circles");
}

Game gameWithExercise3()
{
    return gameWithMethod<World, Method>(
        [](Circle circle, Vec2 move, Circle rock, Marks& marks) {
            circle.centre += move;
            return explained(bySquares(circle, rock), circle, rock, marks);
        },
        "circles");
}
