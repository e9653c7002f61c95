// The cases that judge the answers to this game's exercises.

#include "checks/answers.hpp"

#include "exercise/runs.hpp"

namespace {

// Along one axis, the body gets as far as the rectangle that it sweeps out is clear.
Rect furthest(Rect body, Vec2 move, const World& world)
{
    while (solidUnder(world, joined(body, shifted(body, move)))) {
        move -= unit(move);
    }
    return shifted(body, move);
}

std::optional<WrongAnswer> askToMove(Rect body, Vec2 move, Rect rock)
{
    Marks picture(true);
    World world;
    world.rock = maskWith({rock}, picture);
    const Rect right = furthest(furthest(body, {move.x, 0}, world), {0, move.y}, world);
    const Rect theirs = myMove(body, move, world);
    if (centreOf(theirs) == centreOf(right) && sizeOf(theirs) == walkerSize) {
        return std::nullopt;
    }
    picture.shape(body, Ink::ghost);
    picture.arrow(centreOf(body), move, Ink::ghost);
    picture.shape(right, Ink::tested);
    picture.shape(theirs, Ink::hit);
    return WrongAnswer{inWords(right), inWords(theirs), picture};
}

// Ledges on even pixels, so that a step of two ends flush against one.
std::vector<Rect> ledges()
{
    return {{120, 180, 190, 200}, {220, 210, 300, 230}, {250, 90, 270, 170}, {130, 70, 200, 90}};
}

World caveFrom(Random& random, bool byTheEdge)
{
    Marks unseen;
    static const std::shared_ptr<const Mask> rock = maskWith(ledges(), unseen);
    World world;
    world.tuning = classicTuning;
    world.rock = rock;
    do {
        const Vec2 place = placeIn(rock->area(), byTheEdge, walkerSize / 2, random) / 2;
        world.body = rectAround(Vec2{std::floor(place.x), std::floor(place.y)} * 2, walkerSize);
    } while (solidUnder(world, world.body));
    return world;
}

template <Method method>
void walkAndSink(World& world, Keys keys, Report& report)
{
    classicStep(world, keys, method, report);
}

template <Method method>
void sinkAndWalk(World& world, Keys keys, Report& report)
{
    if (!keys.up && !keys.down) {
        walk(world, {0, 2}, method, report);
    }
    walk(world, arrowDirection(keys) * 2, method, report);
    finishTick(world, keys, report);
}

PlayerState stateOfWalker(const World& world)
{
    return {boxOf(world.body), fmt::format("ticks finished {}", world.ticks)};
}

Marks pictureOfCave(const World& world)
{
    Marks picture(true);
    maskWith(ledges(), picture);
    picture.shape(world.rock->area(), Ink::real);
    return picture;
}

} // namespace

// Most moves that go nowhere near the rock are left out, as any answer gets them right.
Check checkOfExercise2()
{
    Check check{{"moves across"}, {"moves up or down"}, {"both at once"}};
    Random random(7);
    for (int i = 0; i < 1800; ++i) {
        const std::size_t stage = std::min(i / 500, 2);
        const Rect body = rectAround(
            {wholeBetween(random, 195, 205), wholeBetween(random, 145, 155)}, walkerSize);
        const Vec2 corner{wholeBetween(random, 140, 240), wholeBetween(random, 80, 200)};
        const Vec2 size = i % 2 == 0 ? Vec2{wholeBetween(random, 1, 4), 50}
                                     : Vec2{50, wholeBetween(random, 1, 4)};
        const Rect rock{corner.x, corner.y, corner.x + size.x, corner.y + size.y};
        const Vec2 move{stage == 1 ? 0 : wholeBetween(random, -45, 45),
                        stage == 0 ? 0 : wholeBetween(random, -60, 60)};
        const bool mayMeet = overlaps(joined(body, shifted(body, move)), rock);
        if (!overlaps(body, rock) && (mayMeet || i % 9 == 0)) {
            check[stage].cases.push_back(
                {fmt::format("The body is at {}, and the move is {}. The only rock is at {}.",
                             inWords(body), inWords(move), inWords(rock)),
                 [=] { return askToMove(body, move, rock); }});
        }
    }
    return check;
}

// Sinking before the move is as right as sinking after it. So is moving as exercise 2 does.
Check checkOfExercise3()
{
    return checkOfRule<World>(
        {[](World& world, Keys keys, Report& report) { myStep(world, keys, edgeProbes, report); },
         {walkAndSink<edgeProbes>, sinkAndWalk<edgeProbes>, walkAndSink<axisByAxis>,
          sinkAndWalk<axisByAxis>},
         stateOfWalker,
         caveFrom,
         pictureOfCave});
}
