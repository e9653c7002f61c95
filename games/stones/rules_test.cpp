#include "support/glancing.hpp"
#include "support/support.hpp"

#include "play/library.hpp"
#include "rules.hpp"
#include "system/places.hpp"

using namespace hittest_frame;

namespace {

const std::string start = objectXml("start", {400, 400});
const std::string spikeAhead = polygonXml("stone", {{400, 303}, {300, 200}, {500, 200}});

} // namespace

TEST(Classic, TheSceneHasFourStonesAndTheTutorialsMethod)
{
    const Attempt attempt = playLevel(shippedLevel("00-classic"), "");
    EXPECT_EQ(objectsOf(attempt.level(), "stone").size(), 4U);
    EXPECT_EQ(attempt.level().pace, 50);
    EXPECT_EQ(testedGame().methods[attempt.method()].name, "outline-points");
}

TEST(Classic, ItDrivesFivePixelsAndTurnsFiveDegrees)
{
    EXPECT_EQ(play({start, true}, "R 18, U 3, D 1").status().position, (Vec2{410, 400}));
}

TEST(Classic, AStruckPointUndoesTheMoveWithOneKnock)
{
    // The nose starts at 356, so 10 moves of 5 fit before 303.
    const Status status =
        play({start + spikeAhead, true}, "method outline-points, U 40, UR 40").status();
    EXPECT_EQ(status.position, (Vec2{400, 350}));
    EXPECT_EQ(status.heading, 0);
    EXPECT_EQ(status.hits, 1);
}

TEST(Classic, TheCarIsBackAtTheStartWhenTheCheersEndEvenWithNoSound)
{
    Options options;
    options.replay = toText(solutionFile(shippedLevel("00-classic")));
    TestApp app(testedGame(), options);
    app.find<SessionScreen>()->skipToEnd();

    const int tenths =
        static_cast<int>(10 * Speaker(assetFolders("stones", "sounds"), true).seconds("cheers"));
    for (int tenth = 0; tenth < tenths - 1; ++tenth) {
        app.advance(std::chrono::milliseconds(100));
    }
    EXPECT_EQ(app.attempt()->status().outcome, Outcome::won);
    app.advance(std::chrono::milliseconds(200));
    EXPECT_EQ(app.attempt()->status().position, app.attempt()->level().start.box.centre);
    EXPECT_EQ(app.top().layer, Layer::whole);
}

TEST(Stones, EachSeparateKnockBreaksAnEggAndTheThirdLoses)
{
    const Sketch field{start + spikeAhead};
    EXPECT_EQ(play(field, "U 300").status().tallies.at(0).count, 2);
    EXPECT_EQ(play(field, "U 90, D 30, U 90").status().outcome, Outcome::playing);
    EXPECT_EQ(play(field, "U 90, D 30, U 90, D 30, U 90").status().outcome, Outcome::lost);
}

TEST(Stones, TouchingTheFinishWins)
{
    const Sketch field{start + objectXml("finish", {400, 300}, {100, 20}), true};
    EXPECT_EQ(play(field, "U 9").status().outcome, Outcome::playing); // the nose is at 311
    EXPECT_EQ(play(field, "U 10").status().outcome, Outcome::won);
}

TEST(Stones, ANearMissWinsHalfASecondOnceAStone)
{
    // The car's side is at x = 422.
    const auto penaltyWith = [](float gap, const char* keys) {
        return play({start + objectXml("stone", {442 + gap, 250}, {40, 40})}, keys)
            .status()
            .penalty;
    };
    EXPECT_EQ(penaltyWith(11, "U 100"), -0.5F);
    EXPECT_EQ(penaltyWith(11, "U 100, D 160"), -0.5F);
    EXPECT_EQ(penaltyWith(13, "U 100"), 0);
    EXPECT_EQ(penaltyWith(-5, "U 100, D 60"), 4); // an egg, and no bonus for backing away
}

TEST(Moving, AStoneTurnsAboutItsCentreAndRollsToTheFarEndAndBack)
{
    const auto stoneAfter = [](const std::string& properties, const char* keys) {
        return worldOf<World, Method>(
                   play({start + objectXml("stone", {100, 100}, {80, 20}, 0, properties)}, keys))
            .stones.at(0);
    };
    EXPECT_NEAR(distance(outlineOf(stoneAfter(propertyXml("spin", "2"), "- 45")).at(0), {110, 60}),
                0, 0.01);
    // At 2 pixels a tick round a circle 200 across, half a turn takes 157 ticks.
    EXPECT_NEAR(stoneAfter(propertyXml("travel-x", "200"), "- 157").frame.centre.x, 300, 0.1);
    EXPECT_NEAR(stoneAfter(propertyXml("travel-x", "200"), "- 314").frame.centre.x, 100, 0.1);
}

TEST(Moving, AStoneThatMeetsAStandingCarBreaksOneEggAndRebounds)
{
    for (const std::string& stone :
         {objectXml("stone", {100, 400}, {60, 60}, 0, propertyXml("travel-x", "600")),
          objectXml("stone", {500, 400}, {20, 300}, 0, propertyXml("spin", "1"))}) {
        const Attempt struck = play({start + stone}, "- 1000");
        EXPECT_EQ(struck.status().tallies.at(0).count, 2);
        EXPECT_EQ(struck.status().position, (Vec2{400, 400}));
    }
}

TEST(Stones, TheUnseenEdgeOfTheLevelBreaksNoEgg)
{
    EXPECT_EQ(play({start}, "U 300").status().hits, 0);
}

TEST(Stones, AnOutlineThatCrossesItselfIsRefusedButAPointClickedTwiceIsNot)
{
    const auto starting = [](const Polygon& outline) {
        return [=] { play({objectXml("start", {100, 100}) + polygonXml("stone", outline)}, ""); };
    };
    EXPECT_TRUE(refusedWith(starting({{400, 200}, {600, 400}, {600, 200}, {400, 400}}),
                            {"line 5", "crosses itself at (500, 300)"}));
    EXPECT_EQ(refusalOf(starting({{400, 200}, {600, 200}, {600, 200}, {500, 400}, {400, 200}})),
              "");
}

TEST(Levels, AGoalThatCannotBeMeantIsNamedAndTheLevelStillOpens)
{
    const auto warningFor = [](Vec2 finish) {
        return play({objectXml("start", {100, 100}) + objectXml("stone", {400, 300}, {200, 200}) +
                     objectXml("finish", finish, {50, 50})},
                    "")
            .warning();
    };
    EXPECT_TRUE(says(warningFor({100, 100}), {"finish", "won at once"}));
    EXPECT_TRUE(says(warningFor({400, 300}), {"finish", "under a stone"}));
    EXPECT_EQ(warningFor({500, 300}), "");
}

TEST(Knock, AGlancingOneCostsALittleTimeAndNoEgg)
{
    const Attempt attempt =
        play({objectXml("start", {355, 540}, {}, 6) + objectXml("stone", {420, 300}, {40, 600})},
             "U 150");
    EXPECT_EQ(attempt.status().hits, 1);
    EXPECT_EQ(attempt.status().tallies.at(0).count, 3);
    EXPECT_LT(attempt.status().position.y, 170);
    EXPECT_NEAR(attempt.status().penalty, 4 * sine(6), 0.22);
}

TEST(Glance, TheCarScrapesAlongAtEveryAngleUpTo36) { expectEveryGlanceToScrape("stone"); }
