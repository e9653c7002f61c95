#include "support/support.hpp"

namespace {

const std::string start = objectXml("start", {400, 400});
const std::string carAhead = objectXml("car", {400, 200}); // its back is at y = 244

} // namespace

TEST(Classic, TheSceneHasFourParkedCarsAndTheTutorialsMethod)
{
    const Attempt attempt = playLevel(shippedLevel("00-classic"), "");
    EXPECT_EQ(objectsOf(attempt.level(), "car").size(), 4U);
    EXPECT_EQ(attempt.level().pace, 50);
    EXPECT_EQ(testedGame().methods[attempt.method()].name, "upright-boxes");
}

TEST(Classic, ItDrivesFivePixelsAndTurnsFiveDegreesEvenAtAStandstill)
{
    const Sketch lot{start, true};
    EXPECT_EQ(play(lot, "U 3, D 1").status().position, (Vec2{400, 390}));
    EXPECT_EQ(play(lot, "L 3, R 1").status().heading, 350);
    EXPECT_EQ(play(lot, "R 18, U 2").status().position, (Vec2{410, 400}));
}

TEST(Classic, UpBeatsDownAndLeftBeatsRight)
{
    EXPECT_EQ(play({start, true}, "UD 1").status().position.y, 395);
    EXPECT_EQ(play({start, true}, "LR 1").status().heading, 355);
}

TEST(Classic, ABlockedMoveIsUndoneInPositionAndAngle)
{
    // The nose starts at 356, so 22 moves of 5 fit before 244.
    const Status status = play({start + carAhead, true}, "U 50, UL 50").status();
    EXPECT_EQ(status.position, (Vec2{400, 290}));
    EXPECT_EQ(status.heading, 0);
}

TEST(Parking, PushingAgainstACarIsOneCrashAndComingBackIsAnother)
{
    for (const bool classic : {true, false}) {
        const Sketch lot{start + carAhead, classic};
        EXPECT_EQ(play(lot, "U 600, - 30, U 60").status().hits, 1);
        EXPECT_EQ(play(lot, "U 100, D 20, U 100").status().hits, 2);
    }
}

TEST(Parking, TheCarTurnsOnlyWhileItRolls)
{
    EXPECT_EQ(play({start}, "R 30").status().heading, 0);
    EXPECT_GT(turnBetween(0, play({start}, "UR 30").status().heading), 10);
    EXPECT_LT(turnBetween(0, play({start}, "DR 30").status().heading), -10);
}

TEST(Parking, ItTakesASecondStandingInTheBayToWin)
{
    const Sketch lot{start + objectXml("bay", {400, 400}, {120, 200})};
    EXPECT_EQ(play(lot, "- 59").status().outcome, Outcome::playing);
    EXPECT_EQ(play(lot, "- 60").status().outcome, Outcome::won);
    EXPECT_EQ(play(lot, "- 59, U 2, - 59").status().outcome, Outcome::playing);
}

TEST(Parking, TheCarMustBeWhollyInsideAndLinedUp)
{
    const auto outcomeWith = [](Vec2 centre, float heading) {
        return play({start + objectXml("bay", centre, {120, 200}, heading)}, "- 90")
            .status()
            .outcome;
    };
    EXPECT_EQ(outcomeWith({400, 400}, 171), Outcome::won);
    EXPECT_EQ(outcomeWith({400, 400}, 11), Outcome::playing);
    EXPECT_EQ(outcomeWith({439, 400}, 0), Outcome::playing); // 39 + 22 is over 60
}
