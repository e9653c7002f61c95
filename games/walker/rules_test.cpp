#include "support/support.hpp"

#include "rules.hpp"

using namespace hittest_frame;

namespace {

const std::string inTheAir = objectXml("start", {400, 300});
const std::string onTheFloor = objectXml("start", {400, 476}); // the feet are at 500
const Polygon ground = outlineOf(Rect{0, 500, 800, 600});

Vec2 positionAfter(const Sketch& sketch, const std::string& keys)
{
    return play(sketch, keys).status().position;
}

std::string idle(int ticks) { return "- " + std::to_string(ticks); }

// How many ticks of these keys it takes before the feet are on something, or off it.
int ticksUntil(bool standing, World world, Keys keys)
{
    int ticks = 0;
    for (Report report; world.touching.bottom != standing; ++ticks) {
        step(world, keys, slideAndStep, report);
    }
    return ticks;
}

World worldAfter(const Sketch& sketch, const std::string& keys)
{
    return worldOf<World, Method>(play(sketch, keys));
}

// It reaches the far end of 200 pixels after 157 ticks.
std::string platformAt(Vec2 centre, const char* travel, const char* pixels)
{
    return objectXml("platform", centre, {100, 20}, 0, propertyXml(travel, pixels));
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

TEST(Feel, AJumpWorksOnTheSixthTickAfterALedgeAndNotTheSeventh)
{
    const Sketch cliff{onTheFloor, false, {outlineOf(Rect{0, 500, 420, 504})}};
    const std::string walkOff =
        "- 5, R " + std::to_string(ticksUntil(false, worldAfter(cliff, "- 5"), {.right = true}));
    EXPECT_EQ(worldAfter(cliff, walkOff + ", R 5, UR 1").velocity.y, -11.5F);
    EXPECT_GT(worldAfter(cliff, walkOff + ", R 6, UR 1").velocity.y, 0);
}

TEST(Feel, AJumpPressedSixTicksBeforeLandingWorksAndNotSeven)
{
    const Sketch room{inTheAir, false, {ground}};
    const int landing = ticksUntil(true, worldAfter(room, ""), {});
    EXPECT_EQ(worldAfter(room, idle(landing - 6) + ", U 7").velocity.y, -11.5F);
    EXPECT_EQ(worldAfter(room, idle(landing - 7) + ", U 8").velocity.y, 0);
}

TEST(Feel, HoldingADirectionBuildsARun)
{
    const Sketch room{onTheFloor, false, {ground}};
    EXPECT_LT(play(room, "- 5, R 3").status().speed, 1.5F);
    EXPECT_EQ(play(room, "- 5, R 20").status().speed, 4.2F);
}

TEST(Feel, AHeadThatClipsACornerBySixPixelsIsEasedRoundIt)
{
    // The walker's right side is at x = 414.
    const auto topOfJump = [](float cornerX) {
        return positionAfter({onTheFloor, false, {ground, outlineOf(Rect{cornerX, 380, 600, 400})}},
                             "- 5, U 23");
    };
    EXPECT_EQ(topOfJump(408), (Vec2{394, 476 - 138}));
    EXPECT_GE(topOfJump(407).y, 400 + 24);
}

TEST(Feel, ItSlidesSlowlyDownAWallThatItPushesAgainstAndCanJumpOffIt)
{
    const Sketch shaft{inTheAir, false, {outlineOf(Rect{414, 0, 500, 600})}};
    EXPECT_EQ(worldAfter(shaft, "R 20").velocity.y, 2);
    EXPECT_EQ(worldAfter(shaft, "- 20").velocity.y, 10);
    const Vec2 kicked = positionAfter(shaft, "R 20, UR 14") - positionAfter(shaft, "R 20");
    EXPECT_LT(kicked.x, -50);
    EXPECT_LT(kicked.y, -80);
}

TEST(Platforms, ARiderIsCarriedAlongUpAndDownAndCanJumpOff)
{
    const auto rideWith = [](const char* travel, const char* pixels, const std::string& keys) {
        return play({inTheAir + platformAt({400, 334}, travel, pixels)}, keys).status();
    };
    EXPECT_EQ(rideWith("travel-x", "200", "- 157").position, (Vec2{600, 300}));
    EXPECT_EQ(rideWith("travel-y", "-200", "- 157").position, (Vec2{400, 100}));
    EXPECT_EQ(rideWith("travel-y", "200", "- 157").position, (Vec2{400, 500}));
    EXPECT_EQ(rideWith("travel-y", "200", "- 400").hits, 1); // it never loses its footing
    EXPECT_LT(rideWith("travel-y", "200", "- 80, U 20").position.y, 300);
}

TEST(Platforms, OnePushesAStandingWalkerAndTurnsBackRatherThanCrushIt)
{
    const std::string ram = onTheFloor + platformAt({300, 480}, "travel-x", "200");
    EXPECT_EQ(positionAfter({ram, false, {ground}}, "- 157"), (Vec2{550 + 14, 476}));

    for (const Sketch& trap :
         {Sketch{ram, false, {ground, outlineOf(Rect{450, 0, 800, 500})}},
          Sketch{onTheFloor + platformAt({400, 290}, "travel-y", "200"), false, {ground}},
          Sketch{inTheAir + platformAt({400, 334}, "travel-y", "-200"),
                 false,
                 {outlineOf(Rect{0, 0, 800, 200})}}}) {
        World world = worldAfter(trap, "");
        Report report;
        for (int tick = 0; tick < 400; ++tick) {
            step(world, {}, slideAndStep, report);
            ASSERT_FALSE(solidUnder(world, world.body));
        }
        EXPECT_LT(distance(centreOf(world.body),
                           trap.objects.starts_with(inTheAir) ? Vec2{400, 260} : Vec2{420, 476}),
                  45);
    }
}

TEST(Dangers, SpikesTakeOneLifeHoweverLongTheKeyIsHeldAndTheThirdLoses)
{
    const Sketch room{onTheFloor + objectXml("spikes", {600, 488}, {80, 24}), false, {ground}};
    const Status status = play(room, "R 400").status();
    EXPECT_EQ(status.tallies.at(0).count, 2);
    EXPECT_NEAR(status.position.x, 560 - 14 - 50, 10);
    EXPECT_EQ(play(room, "R 200, - 1, R 200, - 1, R 200").status().outcome, Outcome::lost);
}

TEST(Dangers, ATurretShootsOnlyWhatItCanSee)
{
    Sketch room{onTheFloor + objectXml("turret", {600, 478}), false, {ground}};
    EXPECT_EQ(worldAfter(room, "- 100").lives, 3);
    EXPECT_EQ(worldAfter(room, "- 120").lives, 2); // 70 ticks to aim, and 43 to fly
    room.terrain.push_back(outlineOf(Rect{500, 400, 501, 500}));
    EXPECT_EQ(worldAfter(room, "- 600").lives, 3);
    EXPECT_EQ(worldAfter(room, "D 100").turrets.at(0).health, 3);
}

TEST(Dangers, ThreeShotsSilenceATurret)
{
    const Sketch room{onTheFloor + objectXml("turret", {600, 478}), false, {ground}};
    EXPECT_EQ(worldAfter(room, "D 20, - 30").turrets.at(0).health, 1);
    EXPECT_EQ(worldAfter(room, "D 35, - 600").lives, 3);
    EXPECT_EQ(worldAfter(room, "L 1, D 35, - 20").turrets.at(0).health, 3); // facing the other way
}

TEST(Feel, ASlopingCeilingEasesAJumpAsideByOneCornerAtMost)
{
    const Polygon ceiling{{0, 0}, {800, 0}, {800, 340}, {0, 470}};
    for (const bool classic : {false, true}) {
        EXPECT_NEAR(positionAfter({onTheFloor, classic, {ground, ceiling}}, "- 5, U 60").x, 400, 6);
    }
}

TEST(Platforms, AJumpStraightUpLandsWhereItTookOff)
{
    const Sketch ferry{inTheAir + platformAt({400, 334}, "travel-x", "300")};
    EXPECT_EQ(positionAfter(ferry, "- 80, U 70"), positionAfter(ferry, "- 150"));
    EXPECT_NEAR(positionAfter(ferry, "- 80, U 20").x, positionAfter(ferry, "- 100").x, 0.01);
}

TEST(Platforms, TwoUnderTheFeetCarryTheWalkerOnlyOnce)
{
    const Sketch pair{inTheAir + platformAt({350, 334}, "travel-x", "200") +
                      platformAt({450, 334}, "travel-x", "200")};
    EXPECT_EQ(positionAfter(pair, "- 157"), (Vec2{600, 300}));
}

TEST(Dangers, AWalkerSentBackToAStartOverSpikesWaitsThereForAKey)
{
    const Sketch pit{inTheAir + objectXml("spikes", {400, 488}, {800, 24}), false, {ground}};
    EXPECT_EQ(worldAfter(pit, "- 900").lives, 2);
    EXPECT_EQ(positionAfter(pit, "- 900"), (Vec2{400, 300}));
    EXPECT_GT(positionAfter(pit, "- 900, R 10").y, 310);
}

TEST(Dangers, AWalkerIsNeverSentBackToTheFarSideOfAWall)
{
    // A wide press has come down on the safe place. Beyond the thin wall is the nearest free spot.
    World world = worldAfter({onTheFloor + objectXml("spikes", {700, 488}, {80, 24}),
                              false,
                              {ground, outlineOf(Rect{380, 0, 385, 500})}},
                             "");
    const Rect press{385, 200, 600, 500};
    world.platforms = {{press, press, {}}};
    world.body = rectAround({700, 476}, walkerSize);
    Report report;
    step(world, {}, slideAndStep, report);
    EXPECT_EQ(world.lives, 2);
    EXPECT_EQ(world.body.left, 600);
}

TEST(Walker, ATurnedDoorIsReachedOnlyByTouchingIt)
{
    // Its low end is over x = 700, and the upright box round it reaches the floor from x = 495.
    const Sketch room{onTheFloor + objectXml("door", {600, 390}, {280, 10}, 45), false, {ground}};
    const Status status = play(room, "R 200").status();
    EXPECT_EQ(status.outcome, Outcome::won);
    EXPECT_NEAR(status.position.x + 14, 600 + (452 - 390) - 7,
                5); // where its head meets the underside
}

TEST(Levels, AGoalThatCannotBeMeantIsNamedAndTheLevelStillOpens)
{
    const auto warningFor = [](const std::string& objects) {
        return play({onTheFloor + objects, false, {ground}}, "").warning();
    };
    EXPECT_TRUE(
        says(warningFor(objectXml("gem", {100, 515})), {"line 5", "gem", "inside the rock"}));
    EXPECT_TRUE(
        says(warningFor(objectXml("door", {100, 550}, {40, 40})), {"door", "inside the rock"}));
    EXPECT_TRUE(says(warningFor(objectXml("door", {400, 460}, {60, 80})), {"door", "won at once"}));
    EXPECT_EQ(warningFor(objectXml("door", {400, 460}, {60, 80}) + objectXml("gem", {100, 505})),
              "");
}

TEST(Levels, TurretsAndPlatformsHaveLimits)
{
    EXPECT_TRUE(refusedWith(
        [] {
            play({onTheFloor + repeated(objectXml("turret", {9, 9}), 201)}, "");
        },
        {"200", "turret"}));
    EXPECT_TRUE(refusedWith(
        [] {
            play({onTheFloor + repeated(objectXml("platform", {9, 9}, {9, 9}), 1001)}, "");
        },
        {"1000", "platform"}));
}

TEST(Beetle, ItTurnsAtALedgeAndItsTopIsSafeButItsSideIsNot)
{
    const std::vector<Polygon> shelf{outlineOf(Rect{300, 400, 500, 420})};
    const std::string beetle = objectXml("beetle", {400, 380});
    const auto after = [&](Vec2 start, const std::string& keys) {
        return worldOf<World, Method>(
            play({objectXml("start", start) + beetle, false, shelf}, keys));
    };
    // It has 82 pixels to go, turns for a tick, and walks back.
    EXPECT_EQ(after({50, 570}, "- 93").beetles.at(0).body.right, 500 - 10);

    // A fall of 240 pixels ends at the fastest speed, deep in the beetle.
    const World landed = after({430, 112}, "- 40");
    EXPECT_TRUE(landed.beetles.at(0).squashed);
    EXPECT_EQ(landed.lives, fullLives);

    const World bitten = after({470, 376}, "- 60");
    EXPECT_FALSE(bitten.beetles.at(0).squashed);
    EXPECT_EQ(bitten.lives, fullLives - 1);
}

TEST(Spikes, EachBedInCrystalCaveCanBeJumpedInAWindowOfAFifthOfASecond)
{
    World start = setup(loadLevel(testedGame(), shippedLevel("02-crystal-cave")));
    start.beetles.clear();
    for (const Box& bed : start.spikes) {
        int window = 0;
        for (int jumpAt = 0; jumpAt < 30; ++jumpAt) {
            World world = start;
            const Rect spikes = boundsOf(bed);
            world.body =
                rectAround({spikes.left - 100, spikes.bottom - walkerSize.y / 2}, walkerSize);
            world.velocity.x = world.tuning.speed;
            world.touching.bottom = true;
            for (int tick = 0; tick < 80 && world.body.left < spikes.right + 5; ++tick) {
                Report unseen;
                step(world, {.up = tick >= jumpAt, .right = true}, slideAndStep, unseen);
            }
            window += world.lives == fullLives ? 1 : 0;
        }
        EXPECT_GE(window, 12) << bed.centre.x << ", " << bed.centre.y;
    }
}

TEST(Motion, AWalkerThatSpikesSendBackIsNeverDrawnOnItsWay)
{
    World world =
        worldAfter({onTheFloor + objectXml("spikes", {600, 488}, {80, 24}), false, {ground}}, "");
    World before;
    for (Report report; world.lives == fullLives;) {
        before = world;
        step(world, {.right = true}, slideAndStep, report);
    }
    const float sentTo = world.body.left;
    ASSERT_LT(sentTo, before.body.left - 30);
    glide(world, before, 0.5F);
    EXPECT_EQ(world.body.left, sentTo);
}
