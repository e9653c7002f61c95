// Each flawed method has its flaw, and the exact one has none of them.

#include "support/exercising.hpp"

#include "collision/overlap.hpp"
#include "rules.hpp"

namespace {

Box carOf(const Status& status) { return {status.position, racerSize, status.heading}; }

} // namespace

TEST(Flaws, ToTheCentrePointTwoWheelsOnTheGrassCostNothing)
{
    const auto [flawed, exact] = playScene("centre-point");
    int wheelsOnGrass = 0;
    for (const Vec2 wheel : wheelsOf(carOf(flawed.status()))) {
        wheelsOnGrass += flawed.level().terrain->solid(wheel) ? 1 : 0;
    }
    EXPECT_EQ(wheelsOnGrass, 2);
    EXPECT_EQ(flawed.status().speed, 4); // the level's top speed
    EXPECT_LT(exact.status().speed, 4);
}

TEST(Flaws, FourWheelsJumpAThinStrip)
{
    const auto [flawed, exact] = playScene("four-wheels");
    const Segment driven{flawed.level().start.box.centre, flawed.status().position};
    EXPECT_TRUE(solidAlong(*flawed.level().terrain, driven));
    EXPECT_EQ(flawed.status().hits, 0);
    EXPECT_EQ(exact.status().hits, 1);
    EXPECT_TRUE(exact.inspect().deciding.value().touched); // on the scene's last tick
}

TEST(Exact, RandomKeysKeepTheWholeCarInTheLevel)
{
    wander([](const Attempt& attempt) {
        return contains(grown(attempt.level().area, 0.001F), boundsOf(carOf(attempt.status())));
    });
}

TEST(Exact, NoSpeedMissesOnePixelOfGrass)
{
    const Sketch track{objectXml("start", {400, 550}), true, {outlineOf(Rect{0, 203, 800, 204})}};
    EXPECT_EQ(play(track, "method four-wheels, U 20").status().hits, 0);
    EXPECT_EQ(play(track, "U 20").status().hits, 1);
}

TEST(Exact, ACarDrivenIntoTheEdgeOfTheLevelCanSteerOrBackAway)
{
    const Sketch track{objectXml("start", {400, 100})};
    EXPECT_GT(play(track, "U 100, D 60").status().position.y, 80);
    EXPECT_GT(play(track, "U 100, UR 90").status().position.x, 430);
}
