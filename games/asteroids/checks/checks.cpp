// The cases that judge the answers to this game's exercises.

#include "checks/answers.hpp"

#include "exercise/exercise.hpp"

namespace {

// Cases within half a pixel of touching are left out, so that < and <= both pass.
Check checkOfCircles(bool (*answer)(Circle, Circle))
{
    Check check{{"circles side by side"}, {"one above the other"}, {"at any angle"}};
    Random random(1);
    for (int i = 0; i < 1000; ++i) {
        const std::size_t stage = std::min(i / 200, 2);
        const Circle a{{wholeBetween(random, 80, 120), wholeBetween(random, 80, 120)},
                       wholeBetween(random, 2, 30)};
        const Circle b{{stage == 1 ? a.centre.x : wholeBetween(random, 20, 180),
                        stage == 0 ? a.centre.y : wholeBetween(random, 20, 180)},
                       wholeBetween(random, 5, 50)};
        const float apart = distance(a.centre, b.centre);
        if (std::abs(apart - a.radius - b.radius) > 0.5F) {
            Marks picture(true);
            picture.shape(a, Ink::real);
            picture.shape(b, Ink::real);
            picture.line({a.centre, b.centre}, Ink::real);
            check[stage].cases.push_back(
                {fmt::format("One circle has {}, and the other {}. Their centres are {:.1f} apart.",
                             inWords(a), inWords(b), apart),
                 [=] { return compared(overlaps(a, b), answer(a, b), "they overlap", picture); }});
        }
    }
    return check;
}

} // namespace

Check checkOfExercise2() { return checkOfCircles(myCircles); }

Check checkOfExercise3() { return checkOfCircles(bySquares); }
