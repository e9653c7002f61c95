// The cases that judge the answers to this game's exercises.

#include "checks/answers.hpp"

#include "exercise/exercise.hpp"

// The points are on a grid of tens, like the corners, so many are level with a corner.
Check checkOfExercise2()
{
    Check check{{"a plain stone"}, {"stones with hollows"}, {"points level with a corner"}};
    const std::vector<Polygon> stones{
        {{50, 0}, {100, 50}, {50, 100}, {0, 50}},
        {{0, 0}, {100, 0}, {100, 30}, {30, 30}, {30, 70}, {100, 70}, {100, 100}, {0, 100}},
        {{0, 100}, {100, 100}, {90, 0}, {50, 70}, {20, 10}}};
    for (const Polygon& stone : stones) {
        for (int i = 0; i < 13 * 13; ++i) {
            const int row = i / 13;
            const Vec2 point =
                Vec2{static_cast<float>(i % 13 - 1), static_cast<float>(row - 1)} * 10;
            if (distance(point, nearestOnOutline(stone, point)) <= 0.5F) {
                continue;
            }
            std::size_t stage = stone == stones.front() ? 0 : 1;
            std::vector<std::string> corners;
            for (const Vec2 corner : stone) {
                corners.push_back(inWords(corner));
                stage = corner.y == point.y ? 2 : stage;
            }
            Marks picture(true);
            picture.shape(stone, Ink::real);
            picture.probe(point, false);
            check[stage].cases.push_back(
                {fmt::format("The point is {}. The stone has corners at {}.", inWords(point),
                             listed(corners)),
                 [=] {
                     return compared(contains(stone, point), myInside(stone, point), "it is inside",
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
    start.stones = {{{{368, 275}, {80, 80}}, {{-38, 0}, {0, -40}, {40, 0}, {0, 40}}, {0, 0, 0, 0}}};
    Marks picture(true);
    picture.shape(outlineOf(start.stones.front()), Ink::real);
    const auto mine = [](World& world, Keys keys, Report& report) {
        myStep(world, keys, polygons, report);
    };
    const auto ours = [](World& world, Keys keys, Report& report) {
        classicStep(world, keys, polygons, report);
    };
    const auto car = [](const World& world) { return world.car.body; };
    CheckStage stage;
    addPlay(stage, start, {"R 10", "D 8", "R 3", "U 20", "UL 6"}, mine, ours, car, picture);
    return {stage};
}
