#include "support/support.hpp"

#include "rules.hpp"

using namespace hittest_frame;

namespace {

const std::string start = objectXml("start", {400, 300});
const Polygon eastShore = outlineOf(Rect{450, 0, 800, 600});

} // namespace

TEST(Classic, TheSceneUsesTheTutorialsMethod)
{
    const Attempt attempt = playLevel(shippedLevel("00-classic"), "");
    EXPECT_EQ(attempt.level().pace, 50);
    EXPECT_EQ(testedGame().methods[attempt.method()].name, "eight-points");
}

TEST(Classic, EachArrowMovesTheDotTwoPixelsAlongItsAxis)
{
    EXPECT_EQ(play({start, true}, "R 5, U 3, DL 1").status().position, (Vec2{408, 296}));
}

TEST(Classic, TheDotStopsWithItsRimOffTheLand)
{
    const Status status = play({start, true, {eastShore}}, "method eight-points, R 100").status();
    EXPECT_EQ(status.position, (Vec2{444, 300})); // one more move would put the rim at 451
    EXPECT_EQ(status.hits, 1);
}

TEST(Boat, ADiagonalIsNoFasterThanAStraightLine)
{
    const float straight = distance({400, 300}, play({start}, "R 60").status().position);
    EXPECT_NEAR(distance({400, 300}, play({start}, "UR 60").status().position), straight, 0.01);
}

TEST(Boat, ItSlidesAlongAShoreForOnePenalty)
{
    const Attempt attempt = play({start, false, {eastShore}}, "UR 120");
    EXPECT_LE(attempt.status().position.x, 450 - 13);
    EXPECT_LT(attempt.status().position.y, 150);
    EXPECT_EQ(attempt.status().hits, 1);
    EXPECT_EQ(attempt.seconds(), 2 + 2);
}

TEST(Boat, ItWinsAtHomeAfterEveryJettyInAnyOrder)
{
    const Sketch sea{start + objectXml("jetty", {550, 300}, {20, 50}) +
                     objectXml("jetty", {250, 300}, {20, 50})};
    EXPECT_EQ(play(sea, "R 70, L 100").status().outcome, Outcome::playing); // home, but too soon
    EXPECT_EQ(play(sea, "R 70, L 150").status().outcome, Outcome::playing); // not home yet
    EXPECT_EQ(play(sea, "R 70, L 150, R 100").status().outcome, Outcome::won);
    EXPECT_EQ(play(sea, "L 70, R 150, L 100").status().outcome, Outcome::won);
}

TEST(Boat, AShoreThatIsMetHeadOnTakesAllTheSpeed)
{
    EXPECT_LT(play({start, false, {eastShore}}, "R 120").status().speed, 0.15); // one tick's gain
}

TEST(Currents, OneCarriesAnIdleBoatTowardsItsTopAndAddsToTheBoatsOwnSpeed)
{
    const Sketch river{start +
                       objectXml("current", {400, 300}, {100, 700}, 90, propertyXml("speed", "1"))};
    const float stillWater = play({start}, "R 60").status().position.x;
    EXPECT_NEAR(distance(play(river, "- 60").status().position, {460, 300}), 0, 0.01);
    EXPECT_NEAR(play(river, "R 60").status().position.x, stillWater + 60, 0.01);
    EXPECT_NEAR(play(river, "- 600").status().position.x, 750, 1.01); // where it ends
}

TEST(Currents, OneDrawnAsALineFlowsFromItsFirstPointRoundItsBends)
{
    const Sketch river{
        start + "<object type='current'><polyline points='500,300 200,300 200,100'/></object>"};
    const Vec2 end = play(river, "- 600").status().position;
    EXPECT_NEAR(end.x, 200, 3);
    EXPECT_NEAR(end.y, 100, 3);
}

TEST(Currents, ABoatHeldAgainstTheShorePaysOnceAndCanSailAway)
{
    const Sketch river{
        start + objectXml("current", {400, 300}, {400, 700}, 90), false, {eastShore}};
    EXPECT_EQ(play(river, "- 600").status().hits, 1);
    EXPECT_LT(play(river, "- 600, L 120").status().position.x, 350);
}

TEST(Boat, TheUnseenEdgeOfTheLevelCostsNothing) { EXPECT_EQ(play({start}, "U 300").seconds(), 5); }

TEST(Boat, WithNoJettiesHomeNeverCalls) { EXPECT_FALSE(allServed(World{})); }

TEST(Boat, OneScrapeAlongARaggedShoreIsOneGrounding)
{
    // Each of these shores is so nearly along the boat's way that its steps are far apart.
    for (const float drop : {15.0F, 30.0F, 90.0F}) {
        const Sketch sea{objectXml("start", {40, 300}),
                         false,
                         {{{0, 322}, {800, 322 - drop}, {800, 600}, {0, 600}}}};
        const Status status = play(sea, "R 280").status();
        EXPECT_GT(status.position.x, 500) << drop;
        EXPECT_EQ(status.hits, 1) << drop;
    }
    EXPECT_EQ(play({start, false, {eastShore}}, "R 60, L 50, R 90").status().hits, 2);
}

TEST(Levels, AGoalThatCannotBeMeantIsNamedAndTheLevelStillOpens)
{
    const auto warningFor = [](Vec2 jetty) {
        return play({start + objectXml("jetty", jetty, {20, 20}), false, {eastShore}}, "")
            .warning();
    };
    EXPECT_TRUE(says(warningFor({600, 300}), {"jetty", "inland"}));
    EXPECT_TRUE(says(warningFor({400, 310}), {"jetty", "starts"}));
    EXPECT_EQ(warningFor({460, 300}), "");
}

TEST(Boat, ComingHomeEarlySaysHowMuchPostIsLeft)
{
    const Sketch lake{start + objectXml("jetty", {560, 300}, {20, 20}) +
                      objectXml("jetty", {100, 100}, {20, 20})};
    EXPECT_EQ(play(lake, "- 5").status().hint, "");
    EXPECT_EQ(play(lake, "D 40").status().hint, "");
    EXPECT_EQ(play(lake, "D 40, U 58").status().hint, "Not yet! There is still post for 2 jetties");
    EXPECT_EQ(play(lake, "R 70, L 88").status().hint, "Not yet! There is still post for one jetty");
}

TEST(Medals, TheFirstLevelsGoldAllowsTheMostOverItsSolution)
{
    const auto slackOf = [](const Path& level) {
        Attempt solved = begin(testedGame(), planOf(testedGame(), solutionFile(level)));
        solved.finishScript();
        return solved.level().medals[0].value() / solved.seconds();
    };
    const float first = slackOf(shippedLevel("01-island-post"));
    for (const Path& level : shippedLevels(testedGame())) {
        EXPECT_LE(slackOf(level), first) << level;
    }
}
