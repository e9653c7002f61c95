// The cases that judge the answers to this game's exercises.

#include "checks/answers.hpp"

#include "exercise/exercise.hpp"

#include <cmath>

namespace {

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

} // namespace

void checkExercise2() { checkCircles(myCircles); }

void checkExercise3() { checkCircles(bySquares); }
