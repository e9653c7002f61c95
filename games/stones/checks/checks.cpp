// Judges the answers to this game's exercises, and puts them into the game.

#include "rules.hpp"

#include "exercise/exercise.hpp"

bool myInside(const Polygon& outline, Vec2 point);
void myStep(World& world, Keys keys, Method touches, Report& report);

namespace {

// Is any corner of one shape inside the other?
std::optional<Vec2> cornerInside(const Polygon& corners, const Polygon& outline, Marks& marks)
{
    std::optional<Vec2> found;
    for (const Vec2 corner : corners) {
        const bool inside = myInside(outline, corner);
        marks.probe(corner, inside);
        marks.verdict(inside, distance(corner, nearestOnOutline(outline, corner)), {corner, 60},
                      inside ? "your function says that this corner is inside"
                             : "your function says that this corner is outside");
        found = inside ? corner : found;
    }
    return found;
}

} // namespace

// The points are on a grid of tens, like the corners, so many are level with a corner.
void checkExercise2()
{
    const std::vector<Polygon> stones{
        {{50, 0}, {100, 50}, {50, 100}, {0, 50}},
        {{0, 0}, {100, 0}, {100, 30}, {30, 30}, {30, 70}, {100, 70}, {100, 100}, {0, 100}},
        {{0, 100}, {100, 100}, {90, 0}, {50, 70}, {20, 10}}};
    for (const Polygon& stone : stones) {
        std::vector<std::string> corners;
        for (const Vec2 corner : stone) {
            corners.push_back(inWords(corner));
        }
        for (int i = 0; i < 13 * 13; ++i) {
            const int row = i / 13;
            const Vec2 point =
                Vec2{static_cast<float>(i % 13 - 1), static_cast<float>(row - 1)} * 10;
            if (distance(point, nearestOnOutline(stone, point)) > 0.5F) {
                Marks picture(true);
                picture.shape(stone, Ink::real);
                picture.probe(point, false);
                trying(fmt::format("The point is {}. The stone has corners at {}.", inWords(point),
                                   listed(corners)));
                expectAnswer(contains(stone, point), myInside(stone, point), "it is inside",
                             picture);
            }
        }
    }
}

void checkExercise3()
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
    expectSamePlay(start, {"R 10", "D 8", "R 3", "U 20", "UL 6"}, mine, ours, car, picture);
}

Game gameWithExercise2()
{
    return gameWithMethod<World, Method>([](Box car, const Stone& stone, Marks& marks) {
        const std::optional<Vec2> ofTheCar = cornerInside(outlineOf(car), outlineOf(stone), marks);
        return ofTheCar ? ofTheCar : cornerInside(outlineOf(stone), outlineOf(car), marks);
    });
}

Game gameWithExercise3() { return gameWithClassicStep<World, Method>(myStep); }
