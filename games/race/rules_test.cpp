#include "support/support.hpp"

#include "rules.hpp"

namespace {

const std::string start = objectXml("start", {400, 500});
const Sketch openRoad{start, true, {}, propertyXml("method", "centre-point")};

// Three gates round the point (400, 300), clockwise: at the top, at the right and at the left.
World circuit()
{
    return setup(
        loadLevel(testedGame(), saveLevel({start + objectXml("checkpoint", {400, 150}, {10, 300}) +
                                           objectXml("checkpoint", {600, 300}, {400, 10}) +
                                           objectXml("checkpoint", {200, 300}, {400, 10})})));
}

int lapsAfter(const std::vector<Vec2>& route)
{
    World world = circuit();
    Report report;
    for (std::size_t i = 1; i < route.size(); ++i) {
        passCheckpoints(world, {route[i - 1], route[i]}, report);
    }
    return world.laps;
}

const Vec2 topLeft{100, 100};
const Vec2 topRight{700, 100};
const Vec2 bottomRight{700, 500};
const Vec2 bottomLeft{100, 500};

} // namespace

TEST(Classic, ThreeTicksOfUpGiveSixAndOneIdleTickLeavesFour)
{
    const Path level = shippedLevel("00-classic");
    EXPECT_EQ(playLevel(level, "U 3").status().speed, 6);
    EXPECT_EQ(playLevel(level, "U 3, - 1").status().speed, 4);
    EXPECT_EQ(playLevel(level, "").level().pace, 12);
    EXPECT_EQ(play(openRoad, "U 3, - 1").status().position.y, 500 - 2 - 4 - 6 - 4);
}

TEST(Classic, DownTakesTwoAndHoldingBothKeepsTheSpeed)
{
    EXPECT_EQ(play(openRoad, "U 1, D 2").status().speed, -2);
    EXPECT_EQ(play(openRoad, "U 1, UD 5").status().speed, 2);
}

TEST(Classic, ItTurnsTenDegreesButOnlyAboveASpeedOfAFifth)
{
    EXPECT_EQ(play(openRoad, "R 5").status().heading, 0);
    EXPECT_EQ(play(openRoad, "UR 2").status().heading, 20);
    // 2 / 1.5^5 is 0.26 and 2 / 1.5^6 is 0.18, so six ticks turn and the rest do not.
    EXPECT_EQ(play(openRoad, "U 1, L 20").status().heading, 300);
}

TEST(Classic, TheBorderDividesTheSpeedByTwentyAndNeverBlocks)
{
    Sketch track = openRoad;
    track.terrain = {outlineOf(Rect{0, 0, 800, 475})};
    // After 2 + 4 + 6 + 8 the centre is at 480, and 10 more would be on the border.
    EXPECT_EQ(play(track, "U 5").status().speed, 0.5);
    EXPECT_EQ(play(track, "U 5").status().position.y, 479.5);
    EXPECT_LT(play(track, "U 200").status().position.y, 460);
}

TEST(Race, TheSpeedHasACapAndSteeringMirrorsInReverse)
{
    EXPECT_EQ(play({start}, "set speed 3, U 60").status().speed, 3);
    EXPECT_GT(turnBetween(0, play({start}, "UR 20").status().heading), 5);
    EXPECT_LT(turnBetween(0, play({start}, "DR 20").status().heading), -5);
}

TEST(Race, GrassSlowsTheCarWithoutStoppingIt)
{
    // It settles where the grass takes what the engine adds: v = (v + 0.11) / 1.07.
    const Sketch field{start, false, {outlineOf(Rect{0, 0, 800, 470})}};
    EXPECT_NEAR(play(field, "U 200").status().speed, 0.11 / 0.07, 0.01);
}

TEST(Race, ALapNeedsEveryCheckpointInOrderAndForwards)
{
    EXPECT_EQ(lapsAfter({topLeft, topRight, bottomRight, bottomLeft, topLeft}), 1);
    EXPECT_EQ(lapsAfter({topLeft, bottomLeft, topLeft, bottomLeft, topLeft}), 0);
    EXPECT_EQ(lapsAfter({topLeft, topRight, topLeft, bottomLeft, topLeft}), 0);
    EXPECT_EQ(
        lapsAfter({topRight, topLeft, bottomLeft, bottomRight, topRight, topLeft, bottomLeft}), 0);
}

TEST(Race, TheEnginesPitchRisesWithTheSpeed)
{
    const float idle = play({start}, "").simulation().hums().at(0).pitch;
    EXPECT_GT(play({start}, "U 40").simulation().hums().at(0).pitch, 1.5F * idle);
}
