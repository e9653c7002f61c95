// The cases that judge the answers to this game's exercises.

#include "checks/answers.hpp"

#include "exercise/exercise.hpp"

// Land within a pixel and a half of the rim is left out, as it can count either way. So is
// most land that is far off, which any answer gets right.
Check checkOfExercise2()
{
    Check check{{"land far off"}, {"land under the hull"}, {"land just outside the hull"}};
    Random random(3);
    for (int i = 0; i < 1200; ++i) {
        const Circle hull{{wholeBetween(random, 190, 210), wholeBetween(random, 140, 160)},
                          wholeBetween(random, 5, 20)};
        const Vec2 corner =
            hull.centre + Vec2{wholeBetween(random, -26, 22), wholeBetween(random, -26, 22)};
        const Rect island{corner.x, corner.y, corner.x + wholeBetween(random, 1, 4),
                          corner.y + wholeBetween(random, 1, 4)};
        const float gap = distance(hull.centre, nearestPoint(island, hull.centre)) - hull.radius;
        const bool isNear = overlaps(grown(boundsOf(hull), 2), island);
        if (std::abs(gap) <= 1.5F || (!isNear && i % 6 != 0)) {
            continue;
        }
        const auto ask = [=] {
            Marks picture(true);
            const std::shared_ptr<Mask> land = maskWith({island}, picture);
            picture.shape(hull, Ink::real);
            return compared(gap < 0, myAground(hull, *land), "it is aground", picture);
        };
        const std::size_t ifAfloat = isNear ? 2 : 0;
        check[gap < 0 ? 1 : ifAfloat].cases.push_back(
            {fmt::format("The hull has {}. The only land is at {}.", inWords(hull),
                         inWords(island)),
             ask});
    }
    return check;
}

Check checkOfExercise3()
{
    Marks picture(true);
    World start;
    start.tuning = classicTuning;
    start.land = maskWith({{240, 100, 260, 200}, {180, 100, 240, 120}}, picture);
    start.hull = {{200, 150}, 5};
    const auto mine = [](World& world, Keys keys, Report& report) {
        stepWithAnswer(world, keys, eightPoints, report);
    };
    const auto ours = [](World& world, Keys keys, Report& report) {
        classicStep(world, keys, eightPoints, report);
    };
    const auto dot = [](const World& world) { return Box{world.hull.centre, {10, 10}}; };
    CheckStage stage;
    addPlay(stage, start, {"R 25", "L 5", "U 20", "D 3"}, mine, ours, dot, picture);
    return {stage};
}
