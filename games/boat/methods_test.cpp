// Each flawed method has its flaw, and the exact one has none of them.

#include "support/exercising.hpp"

#include "rules.hpp"

namespace {

bool landWithin(float radius, const Level& level, Vec2 position)
{
    for (const Vec2 pixel : pixelsUnder({position, radius})) {
        if (level.terrain->solid(pixel)) {
            return true;
        }
    }
    return false;
}

bool isClear(const Attempt& attempt)
{
    return !landWithin(attempt.level().classic ? 5 : 13, attempt.level(),
                       attempt.status().position);
}

const std::string player = objectXml("start", {400, 300});

} // namespace

TEST(Flaws, TheMapBoxMakesOpenWaterSolid)
{
    const auto [flawed, exact] = playScene("map-box");
    EXPECT_EQ(flawed.status().hits, 1);
    EXPECT_FALSE(landWithin(50, flawed.level(), flawed.status().position));
    EXPECT_EQ(exact.status().hits, 0);
}

TEST(Flaws, TheCentreLetsTheHullAshoreAndEightPointsLetASpitIn)
{
    for (const char* const method : {"centre", "eight-points"}) {
        const auto [flawed, exact] = playScene(method);
        EXPECT_EQ(flawed.status().hits, 0);
        EXPECT_TRUE(landWithin(2, flawed.level(), flawed.status().position)) << method;
        EXPECT_EQ(exact.status().hits, 1);
        EXPECT_TRUE(isClear(exact));
    }
}

TEST(Exact, RandomKeysNeverPutTheHullOnLand) { wander(isClear); }

TEST(Exact, TheTopSpeedCannotCrossOnePixelOfLand)
{
    for (const bool classic : {true, false}) {
        const Sketch sea{player, classic, {outlineOf(Rect{500, 0, 501, 600})}};
        EXPECT_LT(play(sea, "set speed 6, R 200").status().position.x, 500);
    }
}

TEST(Exact, TheBoatSlidesAlongARaggedSlantingShoreAndCanBackAway)
{
    const Sketch sea{player, false, {{{300, 600}, {600, 0}, {800, 0}, {800, 600}}}};
    const Vec2 slid = play(sea, "R 150").status().position;
    EXPECT_LT(slid.y, 260);
    EXPECT_LT(play(sea, "R 150, L 80").status().position.x, slid.x - 100);
}

TEST(Switching, ABoatLeftAgroundIsFreedOnceAndThenTheChosenMethodJudges)
{
    for (const char* const scene : {"centre", "eight-points"}) {
        for (const MethodInfo& method : testedGame().methods) {
            // Both scenes are deep inside the box round the land.
            EXPECT_EQ(getsAway(scene, method.name, {.down = true}, 40), method.name != "map-box")
                << method.name;
        }
    }
}

TEST(Switching, TheMapBoxWinsNoLevelAndSaysWhenItHasTheBoatTrapped)
{
    for (const Path& level : shippedLevels(testedGame())) {
        Options options;
        options.replay = toText(solutionFile(level));
        options.settings = parsed(testedGame(), {{"method", "map-box", "test"}});
        Attempt attempt = begin(testedGame(), makePlan(testedGame(), options));
        attempt.finishScript();
        EXPECT_EQ(attempt.status().outcome, Outcome::playing) << level;
        EXPECT_EQ(attempt.trapped(),
                  contains(attempt.level().terrain->solidBounds(), attempt.status().position));
    }
}

TEST(Sliding, ItIsARuleOfTheFullGameWhateverTheMethod)
{
    const std::vector<Polygon> slant{{{300, 600}, {600, 0}, {800, 0}, {800, 600}}};
    for (const std::string method : {"eight-points", "whole-disc"}) {
        const std::string keys = "method " + method + ", R 150";
        EXPECT_LT(play({player, false, slant}, keys).status().position.y, 270) << method;
        EXPECT_EQ(play({player, true, slant}, keys).status().position.y, 300) << method;
    }
}
