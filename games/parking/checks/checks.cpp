// The cases that judge the answers to this game's exercises.

#include "checks/answers.hpp"

#include "collision/contact.hpp"
#include "exercise/exercise.hpp"

// Cases within half a pixel of touching are left out, as they can go either way. So are most of
// those that are far from it, which any answer gets right.
Check checkOfExercise2()
{
    Check check{{"upright boxes"}, {"both turned the same way"}, {"turned any way"}};
    Random random(2);
    const auto heading = [&] { return 5 * wholeBetween(random, 0, 71); };
    for (int i = 0; i < 2400; ++i) {
        const std::size_t stage = std::min(i / 400, 2);
        const Box car{{wholeBetween(random, 180, 220), 200}, carSize, stage > 0 ? heading() : 0};
        const Box other{{wholeBetween(random, 90, 310), wholeBetween(random, 90, 310)},
                        {wholeBetween(random, 6, 70), wholeBetween(random, 20, 180)},
                        stage > 1 ? heading() : car.heading};
        const float gap = gapOf(widest(shadowsOf(car, other)));
        if (std::abs(gap) > 0.5F && (std::abs(gap) < 20 || i % 5 == 0)) {
            Marks picture(true);
            picture.shape(car, Ink::real);
            picture.shape(other, Ink::real);
            check[stage].cases.push_back(
                {fmt::format("The car has {}. The obstacle has {}.", inWords(car), inWords(other)),
                 [=] {
                     return compared(overlaps(car, other), myBoxes(car, other), "they overlap",
                                     picture);
                 }});
        }
    }
    return check;
}

Check checkOfExercise3()
{
    World start;
    start.tuning = classicTuning;
    start.area = {0, 0, 600, 600};
    start.car.body = {{300, 300}, carSize};
    start.obstacles = {{{{300, 180}, carSize}, true}, {{{360, 330}, carSize}, true}};
    Marks picture(true);
    for (const Obstacle& obstacle : start.obstacles) {
        picture.shape(obstacle.box, Ink::real);
    }
    const auto mine = [](World& world, Keys keys, Report& report) {
        myStep(world, keys, rotatedBoxes, report);
    };
    const auto ours = [](World& world, Keys keys, Report& report) {
        classicStep(world, keys, rotatedBoxes, report);
    };
    const auto car = [](const World& world) { return world.car.body; };
    CheckStage stage;
    addPlay(stage, start, {"U 12", "D 4", "UL 12"}, mine, ours, car, picture);
    addPlay(stage, start, {"R 12", "L 4", "D 12"}, mine, ours, car, picture);
    return {stage};
}
