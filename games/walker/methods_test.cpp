// Each flawed method has its flaw, and the exact one has none of them.

#include "support/exercising.hpp"

#include "rules.hpp"

namespace {

bool isClear(const Attempt& attempt)
{
    const auto& world = worldOf<World, Method>(attempt);
    return !solidUnder(world, world.body);
}

const std::string start = objectXml("start", {400, 100});
const Polygon wall = outlineOf(Rect{414, 0, 415, 600}); // just touching the walker's right side

} // namespace

TEST(Flaws, EdgeProbesPassThroughCeilings)
{
    const auto [flawed, exact] = playScene("edge-probes");
    EXPECT_FALSE(isClear(flawed));
    EXPECT_TRUE(isClear(exact));
}

TEST(Flaws, OnlyEdgeProbesStickToWalls)
{
    const Sketch room{start, true, {outlineOf(Rect{414, 0, 800, 600})}};
    EXPECT_EQ(play(room, "method edge-probes, DR 10").status().position, (Vec2{400, 100}));
    EXPECT_EQ(play(room, "method axis-by-axis, DR 10").status().position, (Vec2{400, 120}));
    EXPECT_EQ(play(room, "DR 10").status().position, (Vec2{400, 120}));
}

TEST(Flaws, AxisByAxisIsStoppedByASlope)
{
    EXPECT_FALSE(getsAway("axis-by-axis", "axis-by-axis", {.right = true}, 2));
    EXPECT_TRUE(getsAway("axis-by-axis", "slide-and-step", {.right = true}, 100));
    EXPECT_EQ(playScene("axis-by-axis").flawed.status().speed, 0);
}

TEST(Exact, RandomKeysNeverPutTheWalkerInTheRock) { wander(isClear); }

TEST(Exact, NoSpeedCrossesOnePixelOfRock)
{
    const Sketch room{objectXml("start", {100, 300}),
                      false,
                      {outlineOf(Rect{0, 550, 800, 551}), outlineOf(Rect{0, 250, 800, 251}), wall}};
    EXPECT_EQ(play(room, "set speed 12, R 100").status().position, (Vec2{400, 550 - 24}));
    EXPECT_GE(play(room, "set jump 24, - 60, U 40").status().position.y, 251 + 24);
}

TEST(Exact, PushingIntoAWallStillLetsTheWalkerFallAndBackAway)
{
    const Sketch room{start, false, {wall}};
    EXPECT_GT(play(room, "R 25").status().position.y, 140);
    EXPECT_LT(play(room, "R 25, L 20").status().position.x, 360);
}

TEST(Exact, FloorsThatJoinAPixelOutOfLineAreOneSurface)
{
    const Sketch room{objectXml("start", {100, 476}),
                      false,
                      {outlineOf(Rect{0, 500, 200, 600}), outlineOf(Rect{200, 499, 300, 600}),
                       outlineOf(Rect{300, 501, 800, 600})}};
    const Status status = play(room, "- 5, R 100").status();
    EXPECT_GT(status.position.x, 480);
    EXPECT_EQ(status.hits, 1); // only the first landing
}

TEST(Switching, AWalkerLeftInTheRockCanGetOutOnEveryMethod)
{
    for (const MethodInfo& method : testedGame().methods) {
        const Keys way = method.name == "edge-probes" ? Keys{.up = true} : Keys{.left = true};
        EXPECT_TRUE(getsAway("edge-probes", method.name, way, 80)) << method.name;
    }
}

TEST(Xray, ItExplainsTheWalkAndNotTheFloorUnderIt)
{
    const Attempt attempt = playLevel(shippedLevel("00-classic"), "- 60, R 20");
    EXPECT_EQ(attempt.inspect().deciding.value().words,
              "all 48 pixels of the right edge are free, so it moves");
}
