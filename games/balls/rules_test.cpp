#include "support/exercising.hpp"

#include "play/library.hpp"
#include "rules.hpp"

#include <set>

namespace {

const std::string aimingRight = objectXml("start", {200, 300}, {}, 90);

World tableWith(const std::vector<Ball>& balls)
{
    World world;
    world.table = {0, 0, 600, 400};
    world.balls = balls;
    return world;
}

} // namespace

TEST(Classic, TheBallStartsAtRandomWithRoomAndASpeedBelowTwenty)
{
    Level level = loadLevel(testedGame(), shippedLevel("00-classic"));
    EXPECT_EQ(sizeOf(level.area), (Vec2{600, 400}));
    std::set<float> places;
    for (level.seed = 0; level.seed < 200; ++level.seed) {
        const Ball ball = setup(level).balls.at(0);
        EXPECT_TRUE(contains(grown(level.area, -30), boundsOf(ball.shape)));
        EXPECT_LT(std::max(std::abs(ball.velocity.x), std::abs(ball.velocity.y)), 20);
        EXPECT_GT(length(ball.velocity), 1);
        places.insert(ball.shape.centre.x);
    }
    EXPECT_GT(places.size(), 190U);
}

TEST(Classic, PastAWallTheBallIsPutOneRadiusFromItAndTurnedBack)
{
    World world = tableWith({{{{580, 100}, 16}, {15, 3}}});
    Report report;
    classicStep(world, {}, wallsOnly, report);
    EXPECT_EQ(world.balls[0].shape.centre, (Vec2{600 - 16, 103}));
    EXPECT_EQ(world.balls[0].velocity, (Vec2{-15, 3}));
}

TEST(Classic, TheArrowsNudgeTheBall)
{
    World world = tableWith({{{{300, 100}, 16}, {1, 1}}});
    Report report;
    classicStep(world, {.up = true, .right = true}, wallsOnly, report);
    EXPECT_EQ(world.balls[0].velocity, (Vec2{1.5F, 0.5F}));
}

TEST(Balls, ASweptBounceUsesTheRestOfTheTick)
{
    World world = tableWith({{{{580, 100}, 16}, {15, 0}}});
    Report report;
    swept(world, report);
    EXPECT_NEAR(world.balls[0].shape.centre.x, 584 - 11, 1e-3); // 4 pixels in, and 11 back out
}

TEST(Balls, MassGoesWithArea)
{
    // Head on, with masses of 1 and 4: (1 - 4) / 5 of the speed is kept and 2 / 5 is passed on.
    World world = tableWith({{{{100, 100}, 10}, {10, 0}}, {{{135, 100}, 20}, {}}});
    Report report;
    swept(world, report);
    EXPECT_NEAR(world.balls[0].velocity.x, -6, 1e-4);
    EXPECT_NEAR(world.balls[1].velocity.x, 4, 1e-4);
}

TEST(Balls, HoldingUpFiresOneShot)
{
    const Status status = play({aimingRight + objectXml("target", {50, 50})}, "U 600").status();
    EXPECT_EQ(status.tallies.at(1).count, 1);
    EXPECT_EQ(status.speed, 0);
}

TEST(Balls, DownChangesThePower)
{
    const std::string keys = "set friction 0, set speed 20,";
    EXPECT_EQ(play({aimingRight}, keys + "U 1").status().speed, 15);
    EXPECT_EQ(play({aimingRight}, keys + "D 5, U 1").status().speed, 20);
    EXPECT_EQ(play({aimingRight}, keys + "D 5, - 1, D 5, U 1").status().speed, 10);
}

TEST(Balls, ABankShotReachesATargetBehindTheBall)
{
    const Sketch table{aimingRight + objectXml("wall", {400, 300}, {20, 200}) +
                       objectXml("target", {100, 300})};
    const Status status = play(table, "U 1, - 200").status();
    EXPECT_EQ(status.outcome, Outcome::won);
    EXPECT_EQ(status.hits, 1);
}

TEST(Balls, RunningOutOfShotsLosesOnceTheBallStops)
{
    const Sketch table{aimingRight + objectXml("target", {50, 50})};
    EXPECT_EQ(play(table, "set par 1, U 1, - 20").status().outcome, Outcome::playing);
    EXPECT_EQ(play(table, "set par 1, U 1, - 600").status().outcome, Outcome::lost);
}

TEST(Balls, AParThatIsLoweredTooFarCanBeRaisedAgain)
{
    TestApp app(
        testedGame(),
        onLevel(saveLevel(
            {aimingRight + objectXml("target", {50, 50}), false, {}, propertyXml("par", "2")})));
    tap(app, {Key::up});
    pass(app, std::chrono::seconds(5));
    tap(app, {Key::f3, Key::up, Key::up, Key::left});
    pass(app, std::chrono::seconds(1));
    EXPECT_EQ(app.attempt()->status().outcome, Outcome::lost);
    tap(app, {Key::right});
    EXPECT_EQ(app.attempt()->status().outcome, Outcome::playing);
}

TEST(Balls, ATargetInTheCornerOfABounceIsCollected)
{
    // The centre goes 44 pixels to the cushion and 36 back, so it starts and ends clear of the
    // star.
    World world = tableWith({{{{540, 100}, 16}, {80, 0}}});
    world.targets = {{{{595, 100}, 10}}};
    Report report;
    step(world, {}, swept, report);
    EXPECT_TRUE(world.targets[0].collected);
}

TEST(Balls, RubberSquashesAndRecoversAndABilliardBallDoesNot)
{
    World world = tableWith({{{{100, 100}, 16}, {10, 0}}, {{{135, 100}, 16}, {}, true}});
    Report report;
    step(world, {}, swept, report);
    EXPECT_EQ(world.balls[0].squash, 0);
    EXPECT_GT(world.balls[1].squash, 0.5F);
    EXPECT_EQ(report.events.at(0).name, "boing");
    for (int tick = 0; tick < 40; ++tick) {
        step(world, {}, swept, report);
    }
    EXPECT_EQ(world.balls[1].squash, 0);
}

TEST(Balls, ParLeavesRoomForBronzeOnEveryLevel)
{
    for (const Path& level : shippedLevels(testedGame())) {
        const Attempt attempt = playLevel(level, "");
        EXPECT_LE(attempt.level().medals.back().value_or(0),
                  (worldOf<World, Method>(attempt).tuning.par))
            << level;
    }
}

TEST(Crowd, UpAndDownGoFromOneBallToTenThousand)
{
    const auto sizeAfter = [](const std::string& key, int presses) {
        std::string keys = "method impulse";
        for (int i = 0; i < presses; ++i) {
            keys += "," + key + " 1, - 1";
        }
        return playLevel(shippedLevel("99-crowd"), keys).status().tallies.at(0).count;
    };
    EXPECT_EQ(sizeAfter("U", 1), 500);
    EXPECT_EQ(sizeAfter("U", 6), 10'000);
    EXPECT_EQ(sizeAfter("D", 9), 1);
}

TEST(Crowd, TheGridSavesMostOfTheTestsAndChangesNothing)
{
    const Path crowd = shippedLevel("99-crowd");
    EXPECT_EQ(playLevel(crowd, "method impulse, set grid 0, - 1").status().tallies.at(2).count,
              200 * 199 / 2);
    EXPECT_LT(playLevel(crowd, "method impulse, - 1").status().tallies.at(2).count,
              200 * 199 / 2 / 20);

    const Attempt with = playLevel(crowd, "- 120");
    const Attempt without = playLevel(crowd, "set grid 0, - 120");
    for (std::size_t i = 0; i < 200; ++i) {
        ASSERT_EQ((worldOf<World, Method>(with).balls.at(i).shape.centre),
                  (worldOf<World, Method>(without).balls.at(i).shape.centre));
    }
}

TEST(Crowd, AThousandBallsKeepTheirEnergyAndStayApartAndOnTheTable)
{
    World world = tableWith({});
    world.isCrowd = true;
    gatherCrowd(world, 1000);
    const double energy = energyOf(world);
    for (int tick = 0; tick < 100; ++tick) {
        Report report;
        step(world, {}, swept, report);
    }
    EXPECT_NEAR(energyOf(world) / energy, 1, 1e-5);
    for (std::size_t i = 0; i < world.balls.size(); ++i) {
        const Circle ball{world.balls[i].shape.centre, world.balls[i].shape.radius - 0.01F};
        ASSERT_TRUE(contains(world.table, boundsOf(ball)));
        for (std::size_t j = 0; j < i; ++j) {
            ASSERT_FALSE(overlaps(ball, world.balls[j].shape));
        }
    }
}

TEST(Balls, ABallRollsAlongACorridorOfJustItsOwnWidth)
{
    // With no friction a shot goes 13.5 pixels a tick, and this one is 5 degrees off the corridor.
    for (const float spare : {0.0F, 0.3F}) {
        const Sketch table{objectXml("start", {100, 300}, {}, 95) +
                           objectXml("wall", {400, 274}, {800, 20}) +
                           objectXml("wall", {400, 326 + spare}, {800, 20})};
        const Status status = play(table, "set friction 0, U 1, - 29").status();
        EXPECT_NEAR(status.position.x, 100 + 30 * 13.5 * cosine(5), 0.1);
        EXPECT_EQ(status.hits, 0);
    }
}

TEST(Levels, AGoalThatCannotBeMeantIsNamedAndTheLevelStillOpens)
{
    const auto warningFor = [](Vec2 target) {
        return play({objectXml("start", {100, 100}) + objectXml("wall", {400, 300}, {200, 200}) +
                     objectXml("target", target)},
                    "")
            .warning();
    };
    EXPECT_TRUE(says(warningFor({110, 100}), {"target", "at once"}));
    EXPECT_TRUE(says(warningFor({400, 300}), {"target", "inside a wall"}));
    EXPECT_EQ(warningFor({490, 300}), "");
}

TEST(Levels, AHeapOfBallsHasALimit)
{
    const auto heapOf = [](int balls) {
        return [=] {
            play({objectXml("start", {100, 100}) + repeated(objectXml("ball", {400, 300}), balls)},
                 "");
        };
    };
    EXPECT_EQ(refusalOf(heapOf(51)), "");
    EXPECT_TRUE(refusedWith(heapOf(52), {"limit of 50", "spread"}));
}

// From 9 and 18 pixels a tick, 300 pixels of friction leave 5.2 and 16.4: v² falls by 0.18 a pixel.
TEST(Balls, AStarInABubbleNeedsASlowBall)
{
    const Sketch table{objectXml("start", {100, 300}, {}, 90) +
                       objectXml("target", {400, 300}, {}, 0, propertyXml("gentle", "true"))};
    EXPECT_EQ(play(table, "D 1, U 1, - 30").status().tallies.at(0).count, 0);
    EXPECT_EQ(play(table, "D 1, - 1, D 1, U 1, - 60").status().tallies.at(0).count, 1);
}

TEST(Balls, HurryingEndsInTheSamePlaceSooner)
{
    const Path level = shippedLevel("03-cannons");
    const Attempt hurried = playLevel(level, "U 1, D 1, - 60");
    EXPECT_GT(playLevel(level, "U 1, - 61").status().speed, 0);
    EXPECT_EQ(hurried.status().speed, 0);
    EXPECT_EQ(hurried.status().position, playLevel(level, "U 1, - 400").status().position);
}

TEST(Balls, TwoPlayersTakeTurnsAndTheStarsDecide)
{
    const Sketch table{objectXml("start", {100, 300}, {}, 90) + objectXml("target", {100, 100})};
    EXPECT_EQ(scoreOf(play(table, "set players 2, -/U 1, - 5")).amount, 0);
    Attempt attempt = play(table, "set players 2, U 1, - 200");
    Report report;
    attempt.play({.w = true, .pointer = Vec2{100, 100}}, report);
    while (attempt.status().speed > 0 && !attempt.over()) {
        attempt.play({}, report);
    }
    EXPECT_EQ(scoreOf(attempt).amount, 2);
    EXPECT_EQ(attempt.status().headline, "Player 2 wins!");
}

TEST(Balls, ADrawEndsTheGameButIsNoWinAndReplacesNone)
{
    const Path table =
        saveLevel({objectXml("start", {100, 300}, {}, 90) + objectXml("target", {100, 100})});
    const Attempt draw = playLevel(table, "set players 2, set par 1, U 1, - 300, U 1, - 300");
    const Attempt win = playLevel(table, "U 1 at 100 100, - 300");
    EXPECT_EQ(draw.status().headline, "A draw!");
    EXPECT_EQ(draw.status().outcome, Outcome::won);
    EXPECT_NE(endingOf(draw).burst, Burst::confetti);
    EXPECT_NE(endingOf(draw).sound, endingOf(win).sound);
    EXPECT_EQ(endingOf(win).burst, Burst::confetti);

    const Options options{.record = toText(scratchPath("draw.toml"))};
    Recorder(testedGame(), options).save(draw);
    Recorder(testedGame(), options).save(playLevel(table, "L 7"));
    EXPECT_EQ(pressesIn(readReplay(testedGame(), toPath(options.record))).size(), 1U);
    Recorder(testedGame(), options).save(win);
    const std::string recorded = readFile(toPath(options.record));
    Recorder(testedGame(), options).save(draw);
    EXPECT_EQ(readFile(toPath(options.record)), recorded);
}
