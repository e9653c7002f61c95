#include "support/support.hpp"

namespace {

const std::string inTheAir = objectXml("start", {400, 300});
const std::string onTheFloor = objectXml("start", {400, 476}); // the feet are at 500
const Polygon ground = outlineOf(Rect{0, 500, 800, 600});

Vec2 positionAfter(const Sketch& sketch, const std::string& keys)
{
    return play(sketch, keys).status().position;
}

} // namespace

TEST(Classic, EachArrowMovesTwoPixelsAndSinkingIsASeparateMove)
{
    const Sketch room{inTheAir, true, {ground}, propertyXml("method", "edge-probes")};
    EXPECT_EQ(positionAfter(room, "U 5"), (Vec2{400, 290}));
    EXPECT_EQ(positionAfter(room, "D 5"), (Vec2{400, 310}));
    EXPECT_EQ(positionAfter(room, "R 5"), (Vec2{410, 310}));
    EXPECT_EQ(positionAfter(room, "UL 5"), (Vec2{390, 290}));
    EXPECT_EQ(positionAfter(room, "- 200"), (Vec2{400, 476}));
    EXPECT_EQ(play(room, "- 200").status().hits, 1);
}

TEST(Classic, TheSceneUsesTheTutorialsMethod)
{
    const Attempt attempt = playLevel(shippedLevel("00-classic"), "");
    EXPECT_EQ(attempt.level().pace, 60);
    EXPECT_EQ(testedGame().methods[attempt.method()].name, "edge-probes");
}

TEST(Walker, AHeldJumpGoesHigherThanATap)
{
    // 11.5 + 11 + ... + 0.5 is 138 pixels.
    const Sketch room{onTheFloor, false, {ground}};
    EXPECT_EQ(positionAfter(room, "- 5, U 23").y, 476 - 138);
    EXPECT_GT(positionAfter(room, "- 5, U 3, - 8").y, 476 - 80);
    EXPECT_EQ(positionAfter(room, "- 5, U 100").y, 476); // holding does not jump again
}

TEST(Walker, ItCannotJumpInMidAir)
{
    const Sketch room{inTheAir, false, {ground}};
    EXPECT_EQ(positionAfter(room, "- 5, U 10"), positionAfter(room, "- 15"));
}

TEST(Walker, ItFollowsASlopeUpAndDown)
{
    const Polygon hill{{420, 500}, {520, 400}, {620, 500}};
    const Status status = play({onTheFloor, false, {ground, hill}}, "- 5, R 75").status();
    EXPECT_GT(status.position.x, 660);
    EXPECT_EQ(status.position.y, 476);
    EXPECT_EQ(status.hits, 1); // the first landing: the feet never left the ground after it
}

TEST(Walker, TheDoorOpensOnlyOnceEveryGemIsCollected)
{
    const Sketch room{onTheFloor + objectXml("gem", {300, 476}) +
                          objectXml("door", {500, 460}, {60, 80}),
                      false,
                      {ground}};
    EXPECT_EQ(play(room, "R 60").status().outcome, Outcome::playing);
    EXPECT_EQ(play(room, "L 40, R 90").status().outcome, Outcome::won);
}
