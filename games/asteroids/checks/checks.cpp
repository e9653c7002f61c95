// The cases that judge the answers to this game's exercises.

#include "checks/answers.hpp"

#include "exercise/exercise.hpp"

namespace {

void addCase(CheckStage& stage, Circle a, Circle b, bool (*answer)(Circle, Circle))
{
    const float apart = distance(a.centre, b.centre);
    if (std::abs(apart - a.radius - b.radius) < 0.05F) {
        return; // so that < and <= both pass
    }
    Marks picture(true);
    picture.shape(a, Ink::real);
    picture.shape(b, Ink::real);
    picture.line({a.centre, b.centre}, Ink::real);
    stage.cases.push_back(
        {fmt::format("One circle has {}, and the other {}. Their centres are {:.2f} apart.",
                     inWords(a), inWords(b), apart),
         [=] { return compared(overlaps(a, b), answer(a, b), "they overlap", picture); }});
}

Check checkOfCircles(bool (*answer)(Circle, Circle))
{
    Check check{{"circles side by side"},
                {"one above the other"},
                {"at any angle"},
                {"close calls, with fractions"}};
    Random random(1);
    for (int i = 0; i < 800; ++i) {
        const std::size_t stage = std::min(i / 200, 2);
        const Circle a{{wholeBetween(random, 80, 120), wholeBetween(random, 80, 120)},
                       wholeBetween(random, 2, 30)};
        const Circle b{{stage == 1 ? a.centre.x : wholeBetween(random, 20, 180),
                        stage == 0 ? a.centre.y : wholeBetween(random, 20, 180)},
                       wholeBetween(random, 5, 50)};
        addCase(check[stage], a, b, answer);
    }
    for (int i = 0; i < 200; ++i) {
        const Circle a{{tenthsBetween(random, -20, 120), tenthsBetween(random, -20, 120)},
                       tenthsBetween(random, 2, 30)};
        const float radius = tenthsBetween(random, 5, 50);
        const Vec2 way = forward(random.between(0, 360));
        const Vec2 centre = a.centre + way * (a.radius + radius + closeCall(random));
        addCase(check[3], a,
                {Vec2{std::round(10 * centre.x), std::round(10 * centre.y)} / 10, radius}, answer);
    }
    return check;
}

} // namespace

Check checkOfExercise2() { return checkOfCircles(myCircles); }

Check checkOfExercise3() { return checkOfCircles(bySquares); }
