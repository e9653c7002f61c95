// The cases that judge the answers to this game's exercises.

#include "checks/answers.hpp"

#include "collision/gap.hpp"
#include "exercise/runs.hpp"

namespace {

void addCase(CheckStage& stage, const Polygon& stone, Vec2 point)
{
    if (distance(point, nearestOnOutline(stone, point)) < 0.05F) {
        return; // it can go either way
    }
    std::vector<std::string> corners;
    for (const Vec2 corner : stone) {
        corners.push_back(inWords(corner));
    }
    const auto ask = [=] {
        Marks picture(true);
        picture.shape(stone, Ink::real);
        picture.probe(point, false);
        return compared(contains(stone, point), myInside(stone, point), "it is inside", picture);
    };
    stage.cases.push_back({fmt::format("The point is {}. The stone has corners at {}.",
                                       inWords(point), listed(corners)),
                           ask});
}

// A ray from its left crosses it twice for each tooth. It is drawn either way round.
Polygon combFrom(Random& random)
{
    const int teeth = static_cast<int>(wholeBetween(random, 3, 6));
    Polygon comb{{-50, 50}};
    for (int i = 0; i < 2 * teeth - 1; ++i) {
        comb.push_back(
            {static_cast<float>(10 * i - 40) + tenthsBetween(random, -3, 3),
             i % 2 == 0 ? tenthsBetween(random, -50, -30) : tenthsBetween(random, 20, 40)});
    }
    comb.push_back({comb.back().x + 10, 50});
    if (random.between(0, 1) < 0.5F) {
        std::reverse(comb.begin(), comb.end());
    }
    return comb;
}

// Between two stones, with the finish just ahead. The fractions keep a move from ending in an exact
// touch.
World fieldFrom(Random& random, bool byTheEdge)
{
    World world;
    world.tuning = classicTuning;
    world.area = {0, 0, 600, 600};
    const Vec2 place = placeIn(world.area, byTheEdge, {50, 50}, random) + Vec2{0.3F, 0.3F};
    const Box car{place, carSize, 5 * wholeBetween(random, 0, 71)};
    world.car.body = car;
    world.finishes = {{toLevel(car, {0, -68}), {20, 4}, car.heading}};
    while (world.stones.size() < (byTheEdge ? 1U : 2U)) {
        const Stone stone{
            {place + Vec2{wholeBetween(random, -110, 110), wholeBetween(random, -110, 110)},
             {80, 80}},
            {{-38, 0}, {0, -40}, {40, 0}, {0, 40}},
            {0, 0, 0, ticksToGlow}};
        if (const float gap = gapBetween(car, outlineOf(stone)); gap > 1 && gap < 20) {
            world.stones.push_back(stone);
        }
    }
    return world;
}

// Only the last point's glow is compared, as there can be several places at which to knock.
PlayerState stateOfCar(const World& world)
{
    const bool hasFaded = world.stones.front().glow.back() < ticksToGlow || world.bumps.count > 0;
    return {world.car.body,
            fmt::format("knocks {}, the finish {} and the glow {}", world.bumps.count,
                        world.finished ? "reached" : "not reached",
                        hasFaded ? "fading" : "not fading")};
}

// Whether the turn is undone before the knock or after it, the knocks are counted well enough.
void knockAndThenUndo(World& world, Keys keys, Report& report)
{
    const Car moved = drive(world.car, keys, world.tuning.speed, world.tuning.turnRate);
    const bool isBlocked = findContact(world, moved.body, polygons, report.marks).has_value();
    classicStep(world, keys, polygons, report);
    if (isBlocked) {
        world.bumps.lastPlace = noseOf({world.car.body.centre, carSize, moved.body.heading});
    }
}

Marks pictureOfField(const World& world)
{
    Marks picture(true);
    for (const Stone& stone : world.stones) {
        picture.shape(outlineOf(stone), Ink::real);
    }
    if (!contains(grown(world.area, -70), world.car.body.centre)) {
        picture.shape(world.area, Ink::real);
    }
    return picture;
}

} // namespace

// At first the points are on a grid of tens, like the corners, so many are level with a corner.
Check checkOfExercise2()
{
    Check check{{"a plain stone"},
                {"stones with hollows"},
                {"points level with a corner"},
                {"combs, with fractions"}};
    const std::vector<Polygon> stones{
        {{50, 0}, {100, 50}, {50, 100}, {0, 50}},
        {{0, 0}, {100, 0}, {100, 30}, {30, 30}, {30, 70}, {100, 70}, {100, 100}, {0, 100}},
        {{0, 100}, {100, 100}, {90, 0}, {50, 70}, {20, 10}}};
    for (const Polygon& stone : stones) {
        for (int i = 0; i < 13 * 13; ++i) {
            const int row = i / 13;
            const Vec2 point =
                Vec2{static_cast<float>(i % 13 - 1), static_cast<float>(row - 1)} * 10;
            std::size_t stage = stone == stones.front() ? 0 : 1;
            for (const Vec2 corner : stone) {
                stage = corner.y == point.y ? 2 : stage;
            }
            addCase(check[stage], stone, point);
        }
    }
    Random random(4);
    for (int i = 0; i < 300; ++i) {
        const Polygon comb = combFrom(random);
        Vec2 point{tenthsBetween(random, -55, 70), tenthsBetween(random, -50, 55)};
        if (i % 2 == 0) {
            const Vec2 near =
                nearestOnOutline(comb, point) + Vec2{closeCall(random), closeCall(random)};
            point = Vec2{std::round(10 * near.x), std::round(10 * near.y)} / 10;
        }
        addCase(check[3], comb, point);
    }
    return check;
}

Check checkOfExercise3()
{
    return checkOfRule<World>(
        {[](World& world, Keys keys, Report& report) { myStep(world, keys, polygons, report); },
         {[](World& world, Keys keys, Report& report) {
              classicStep(world, keys, polygons, report);
          },
          knockAndThenUndo},
         stateOfCar,
         fieldFrom,
         pictureOfField});
}
