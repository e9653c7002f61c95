// The cases that judge the answers to this game's exercises.

#include "checks/answers.hpp"

#include "collision/contact.hpp"
#include "exercise/runs.hpp"

namespace {

void addCase(CheckStage& stage, Box car, Box other)
{
    Marks picture(true);
    picture.shape(car, Ink::real);
    picture.shape(other, Ink::real);
    stage.cases.push_back(
        {fmt::format("The car has {}. The obstacle has {}.", inWords(car), inWords(other)), [=] {
             return compared(overlaps(car, other), myBoxes(car, other), "they overlap", picture);
         }});
}

// Among two parked cars, in a bay. The fractions keep a move from ending in an exact touch.
World carParkFrom(Random& random, bool byTheEdge)
{
    World world;
    world.tuning = classicTuning;
    world.area = {0, 0, 600, 600};
    const Vec2 place = placeIn(world.area, byTheEdge, {50, 50}, random) + Vec2{0.3F, 0.3F};
    const Box car{place, carSize, 5 * wholeBetween(random, 0, 71)};
    world.car.body = car;
    world.bays = {{{place, carSize + Vec2{30, 30}, car.heading}}};
    while (world.obstacles.size() < 2) {
        const Box parked{{wholeBetween(random, 0, 600), wholeBetween(random, 0, 600)},
                         carSize,
                         15 * wholeBetween(random, 0, 11)};
        if (const float gap = gapOf(widest(shadowsOf(car, parked))); gap > 1 && gap < 20) {
            world.obstacles.push_back({parked, true});
        }
    }
    return world;
}

PlayerState stateOfCar(const World& world)
{
    return {world.car.body, fmt::format("speed {}, crashes {} and ticks parked {}", world.car.speed,
                                        world.bumps.count, world.settledTicks)};
}

Marks pictureOfCarPark(const World& world)
{
    Marks picture(true);
    for (const Obstacle& obstacle : world.obstacles) {
        picture.shape(obstacle.box, Ink::real);
    }
    return picture;
}

} // namespace

// Cases that just touch are left out, as they can go either way. So are most of those that are far
// from it, which any answer gets right.
Check checkOfExercise2()
{
    Check check{{"upright boxes"},
                {"both turned the same way"},
                {"turned any way"},
                {"close calls, with fractions"}};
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
            addCase(check[stage], car, other);
        }
    }
    const auto anyBox = [&] {
        return Box{{tenthsBetween(random, -60, 60), tenthsBetween(random, -60, 60)},
                   {tenthsBetween(random, 6, 70), tenthsBetween(random, 20, 180)},
                   tenthsBetween(random, 0, 359)};
    };
    while (check[3].cases.size() < 300) {
        const Box car = anyBox();
        const Box other = anyBox();
        if (const float gap = std::abs(gapOf(widest(shadowsOf(car, other))));
            gap > 0.05F && gap < 0.9F) {
            addCase(check[3], car, other);
        }
    }
    return check;
}

Check checkOfExercise3()
{
    return checkOfRule<World>({[](World& world, Keys keys, Report& report) {
                                   stepWithAnswer(world, keys, rotatedBoxes, report);
                               },
                               {[](World& world, Keys keys, Report& report) {
                                   classicStep(world, keys, rotatedBoxes, report);
                               }},
                               stateOfCar,
                               carParkFrom,
                               pictureOfCarPark});
}
