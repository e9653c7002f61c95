// The cases that judge the answers to this game's exercises.

#include "checks/answers.hpp"

#include "exercise/runs.hpp"

namespace {

void addCase(CheckStage& stage, Circle hull, Rect island)
{
    const auto ask = [=] {
        Marks picture(true);
        const std::shared_ptr<Mask> land = maskWith({island}, picture);
        picture.shape(hull, Ink::real);
        return compared(overlaps(hull, island), myAground(hull, *land), "it is aground", picture);
    };
    stage.cases.push_back(
        {fmt::format("The hull has {}. The only land is at {}.", inWords(hull), inWords(island)),
         ask});
}

// Square skerries, 14 pixels across and 22 apart.
std::vector<Rect> skerries()
{
    std::vector<Rect> all;
    for (const float x : {146.0F, 182.0F, 218.0F, 254.0F}) {
        for (const float y : {96.0F, 132.0F, 168.0F, 204.0F}) {
            all.push_back(rectAround({x, y}, {14, 14}));
        }
    }
    return all;
}

World lakeFrom(Random& random, bool byTheEdge)
{
    Marks unseen;
    static const std::shared_ptr<const Mask> land = maskWith(skerries(), unseen);
    World world;
    world.tuning = classicTuning;
    world.land = land;
    do { // the halves keep a move from ending in an exact touch
        world.hull = {placeIn(land->area(), byTheEdge, {6, 6}, random) + Vec2{0.5F, 0.5F}, 5};
    } while (wholeDisc(world, world.hull, unseen));
    return world;
}

// The starter takes two arrows as one move, and the classic level as two. Both are right.
void sailInOneMove(World& world, Keys keys, Report& report)
{
    const Vec2 place = world.hull.centre + arrowDirection(keys) * world.tuning.speed;
    if (!findShore(world, place, wholeDisc, report.marks)) {
        world.hull.centre = place;
    }
}

Marks pictureOfLake(const World& world)
{
    Marks picture(true);
    const Rect near = grown(boundsOf(world.hull), 40);
    for (const Rect skerry : skerries()) {
        if (overlaps(skerry, near)) {
            picture.pixels(skerry, true);
        }
    }
    if (!contains(world.land->area(), near)) {
        picture.shape(world.land->area(), Ink::real);
    }
    return picture;
}

} // namespace

// Land within a pixel and a half of the rim is left out, as it can count either way. So is
// most land that is far off, which any answer gets right.
Check checkOfExercise2()
{
    Check check{{"land far off"},
                {"land under the hull"},
                {"land just outside the hull"},
                {"specks near the rim, with fractions"}};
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
        const std::size_t ifAfloat = isNear ? 2 : 0;
        if (std::abs(gap) > 1.5F && (isNear || i % 6 == 0)) {
            addCase(check[gap < 0 ? 1 : ifAfloat], hull, island);
        }
    }
    while (check[3].cases.size() < 300) {
        const Circle hull{{tenthsBetween(random, 190, 210), tenthsBetween(random, 140, 160)},
                          tenthsBetween(random, 5, 20)};
        const Vec2 corner{wholeBetween(random, 166, 234), wholeBetween(random, 116, 184)};
        const Rect speck{corner.x, corner.y, corner.x + 1, corner.y + 1};
        const float gap =
            std::abs(distance(hull.centre, nearestPoint(speck, hull.centre)) - hull.radius);
        if (gap > 1.5F && gap < 2.2F) {
            addCase(check[3], hull, speck);
        }
    }
    return check;
}

Check checkOfExercise3()
{
    return checkOfRule<World>(
        {[](World& world, Keys keys, Report& report) {
             stepWithAnswer(world, keys, wholeDisc, report);
         },
         {sailInOneMove, [](World& world, Keys keys,
                            Report& report) { classicStep(world, keys, wholeDisc, report); }},
         [](const World& world) { return PlayerState{boxOf(boundsOf(world.hull))}; },
         lakeFrom,
         pictureOfLake});
}
