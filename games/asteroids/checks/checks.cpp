// Judges the answers to this game's exercises, and puts them into the game.

#include "rules.hpp"

#include "exercise/exercise.hpp"

#include <cmath>

bool myCircles(Circle a, Circle b);
bool myHit(Rect shot, Rect rock);

namespace {

bool bySquares(Circle a, Circle b) { return myHit(boundsOf(a), boundsOf(b)); }

// Cases within half a pixel of touching are left out, so that < and <= both pass.
void checkCircles(bool (*answer)(Circle, Circle))
{
    Random random(1);
    for (int i = 0; i < 1000; ++i) {
        const Circle a{{wholeBetween(random, 80, 120), wholeBetween(random, 80, 120)},
                       wholeBetween(random, 2, 30)};
        const Circle b{{wholeBetween(random, 20, 180), wholeBetween(random, 20, 180)},
                       wholeBetween(random, 5, 50)};
        const float apart = distance(a.centre, b.centre);
        if (std::abs(apart - a.radius - b.radius) > 0.5F) {
            Marks picture(true);
            picture.shape(a, Ink::real);
            picture.shape(b, Ink::real);
            picture.line({a.centre, b.centre}, Ink::real);
            trying(
                fmt::format("One circle has {}, and the other {}. Their centres are {:.1f} apart.",
                            inWords(a), inWords(b), apart));
            expectAnswer(overlaps(a, b), answer(a, b), "they overlap", picture);
        }
    }
}

bool explained(bool hit, Circle circle, Circle rock, Marks& marks)
{
    marks.shape(circle, inkFor(hit));
    marks.verdict(hit, distance(circle.centre, rock.centre) - rock.radius,
                  {rock.centre, rock.radius + 50},
                  hit ? "your function says that it hits" : "your function says that it misses");
    return hit;
}

} // namespace

void checkExercise2() { checkCircles(myCircles); }

void checkExercise3() { checkCircles(bySquares); }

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
