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
