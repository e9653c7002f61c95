// The cases that judge the answers to this game's exercises.

#include "checks/answers.hpp"

#include "exercise/exercise.hpp"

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

} // namespace

// Most moves that go nowhere near the rock are left out, as any answer gets them right.
Check checkOfExercise2()
{
    Check check{{"moves across"}, {"moves up or down"}, {"both at once"}};
    Random random(7);
    for (int i = 0; i < 1800; ++i) {
        const std::size_t stage = std::min(i / 500, 2);
        const Rect body = rectAround({200, 150}, walkerSize);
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

Check checkOfExercise3()
{
    Marks picture(true);
    World start;
    start.tuning = classicTuning;
    start.rock = maskWith({{150, 150, 200, 170}, {150, 220, 300, 240}}, picture);
    start.body = rectAround({190, 126}, walkerSize);
    const auto mine = [](World& world, Keys keys, Report& report) {
        myStep(world, keys, axisByAxis, report);
    };
    const auto ours = [](World& world, Keys keys, Report& report) {
        classicStep(world, keys, axisByAxis, report);
    };
    const auto body = [](const World& world) { return Box{centreOf(world.body), walkerSize}; };
    const float slack = 2.5F; // sinking before the move is as right as sinking after it
    CheckStage stage;
    addPlay(stage, start, {"R 25", "- 5", "U 5", "UL 3", "D 5", "DR 3", "L 3", "- 40"}, mine, ours,
            body, picture, slack);
    return {stage};
}
