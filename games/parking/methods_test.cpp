// Each flawed method has its flaw, and the exact one has none of them.

#include "support/exercising.hpp"

#include "collision/overlap.hpp"
#include "rules.hpp"

namespace {

Box carOf(const Status& status) { return {status.position, carSize, status.heading}; }

bool isClear(const Attempt& attempt)
{
    const Box car = carOf(attempt.status());
    for (const Obstacle& obstacle : worldOf<World, Method>(attempt).obstacles) {
        if (overlaps(car, obstacle.box)) {
            return false;
        }
    }
    return contains(attempt.level().area, boundsOf(car));
}

const std::string player = objectXml("start", {400, 500});

} // namespace

TEST(Flaws, UprightBoxesCrashIntoThinAir)
{
    const auto [flawed, exact] = playScene("upright-boxes");
    const Box roomy{flawed.status().position, carSize + Vec2{50, 50}, flawed.status().heading};
    EXPECT_EQ(flawed.status().hits, 1);
    EXPECT_FALSE(overlaps(roomy, flawed.level().objects.at(0).box));
    EXPECT_EQ(exact.status().hits, 0);
}

TEST(Flaws, CirclesLetCornersSinkIn)
{
    const auto [flawed, exact] = playScene("circles");
    EXPECT_EQ(flawed.status().hits, 0);
    EXPECT_FALSE(isClear(flawed));
    EXPECT_EQ(exact.status().hits, 1);
    EXPECT_TRUE(isClear(exact));
}

TEST(Exact, RandomKeysNeverPutTheCarInAnything) { wander(isClear); }

TEST(Exact, TheTopSpeedCannotCrossTheThinnestWall)
{
    const Sketch lot{player + objectXml("wall", {400, 200}, {800, 0.1F})};
    EXPECT_GE(play(lot, "set speed 12, U 200").status().position.y, 200 + 44);
}

TEST(Exact, TheCarDrivesAlongJoinedWallsWithoutCatching)
{
    const Sketch lot{player + objectXml("wall", {432, 450}, {20, 300}) +
                     objectXml("wall", {432, 150}, {20, 300})};
    EXPECT_LT(play(lot, "U 120").status().position.y, 200);
    EXPECT_EQ(play(lot, "U 120").status().hits, 0);
}

TEST(Exact, ACarPushedAgainstAWallCanBackAway)
{
    const Sketch lot{player + objectXml("wall", {400, 400}, {800, 20})};
    EXPECT_GT(play(lot, "U 200, D 40").status().position.y, 500);
}

TEST(Switching, ACarLeftOverlappingCanGetOutOnEveryMethod)
{
    for (const MethodInfo& method : testedGame().methods) {
        EXPECT_TRUE(getsAway("circles", method.name, {.down = true}, 100)) << method.name;
    }
    EXPECT_FALSE(getsAway("circles", "rotated-boxes", {.up = true}, 20)); // but not through the car
}

TEST(Switching, OnlyTheMethodThatPlaysTheNextTickCanMoveTheCar)
{
    // The upright box round the turned car reaches down to 346.7, and the other car starts at 341.
    const Sketch lot{objectXml("start", {400, 300}, {}, 45) + objectXml("car", {462, 385})};
    EXPECT_EQ(play(lot, "- 1, method upright-boxes, method circles, - 1").status().position,
              (Vec2{400, 300}));
    const Attempt freed = play(lot, "- 1, method upright-boxes, - 1");
    EXPECT_EQ(freed.status().position, (Vec2{400, 294}));
    EXPECT_FALSE(freed.trapped());
}

TEST(Switching, AMethodThatSeesNoRoomTrapsTheCarUntilTheNextOne)
{
    // The upright box round a long, slanting wall takes in the whole lot.
    const Sketch lot{objectXml("start", {250, 150}) + objectXml("wall", {400, 300}, {10, 900}, 45)};
    TestApp app(testedGame(), onLevel(saveLevel(lot)));
    tap(app, {Key::digit1});
    app.handle({Input::Kind::pressed, Key::up});
    pass(app, std::chrono::milliseconds(500));
    EXPECT_TRUE(app.attempt()->trapped());
    EXPECT_EQ(app.attempt()->status().position, (Vec2{250, 150}));

    tap(app, {Key::tab});
    pass(app, std::chrono::milliseconds(500));
    EXPECT_FALSE(app.attempt()->trapped());
    EXPECT_LT(app.attempt()->status().position.y, 130);
}
