#include "support/exercising.hpp"

#include "play/library.hpp"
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

World worldAfter(const std::vector<Vec2>& route)
{
    World world = circuit();
    Report report;
    for (std::size_t i = 1; i < route.size(); ++i) {
        passCheckpoints(world, world.racers.front(), {route[i - 1], route[i]}, report);
    }
    return world;
}

int lapsAfter(const std::vector<Vec2>& route)
{
    return lapsDone(circuit(), worldAfter(route).racers.front());
}

// How many separate stretches of road a line crosses.
int roadsAlong(Segment line, const Mask& grass)
{
    int roads = 0;
    bool onGrass = true;
    for (int pixel = 0; pixel <= static_cast<int>(distance(line.from, line.to)); ++pixel) {
        const bool solid =
            grass.solid(line.from + unit(line.to - line.from) * static_cast<float>(pixel));
        roads += onGrass && !solid ? 1 : 0;
        onGrass = solid;
    }
    return roads;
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

TEST(Race, TheCarAndTheClockWaitForTheCountdown)
{
    const Path level = shippedLevel("01-park-circuit");
    EXPECT_EQ(playLevel(level, "U 90").status().speed, 0);
    EXPECT_EQ(playLevel(level, "U 90").seconds(), 0);
    EXPECT_EQ(playLevel(level, "U 91").status().speed, 0.11F);
    EXPECT_EQ(playLevel(level, "U 150").seconds(), 1);
}

TEST(Race, AMissedCheckpointIsPointedOutUntilItIsPassed)
{
    EXPECT_TRUE(
        worldAfter({bottomLeft, {400, 350}, {450, 250}, bottomRight}).racers[0].missedCheckpoint);
    EXPECT_FALSE(
        worldAfter({{450, 250}, bottomRight, topLeft, topRight}).racers[0].missedCheckpoint);
    EXPECT_FALSE(
        worldAfter({topLeft, topRight, topLeft, topRight, bottomRight}).racers[0].missedCheckpoint);
}

// Each end is at the edge of the level or at the verge of another road, so no grass is left to go
// round by.
TEST(Race, EveryCheckpointSpansTheRoadAndAllTheGrassBesideIt)
{
    for (const Path& file : shippedLevels(testedGame())) {
        const World world = setup(loadLevel(testedGame(), file));
        for (const Checkpoint& gate : world.checkpoints) {
            EXPECT_GE(roadsAlong(gate.line, *world.grass), 1);
            for (const Vec2 end : {gate.line.from, gate.line.to}) {
                bool byARoad = false;
                for (const Vec2 pixel : pixelsUnder({end, 22})) {
                    byARoad = byARoad || !world.grass->solid(pixel);
                }
                EXPECT_TRUE(world.grass->solid(end)) << file;
                EXPECT_TRUE(byARoad || !contains(grown(world.grass->area(), -3), end)) << file;
            }
        }
    }
}

TEST(Wear, GrassWearsTheCarWhichLowersItsTopSpeedUntilThePit)
{
    const std::string atTheLeft = objectXml("start", {30, 300}, {}, 90);
    const std::vector<Polygon> strip{outlineOf(Rect{60, 0, 260, 600})};
    const std::string keys = "set speed 3, set wear 10, U 300";
    EXPECT_EQ(play({atTheLeft}, "set speed 3, set wear 10, U 200").status().speed, 3);
    EXPECT_FLOAT_EQ(play({atTheLeft, false, strip}, keys).status().speed, 0.6F * 3);
    EXPECT_EQ(play({atTheLeft + objectXml("pit", {400, 300}, {160, 40}), false, strip}, keys)
                  .status()
                  .speed,
              3);
}

TEST(Wear, ASkidLeavesMarksAndDrivingStraightDoesNot)
{
    const Sketch road{objectXml("start", {200, 560})};
    EXPECT_TRUE((worldOf<World, Method>(play(road, "U 90")).tyreMarks.empty()));
    EXPECT_FALSE((worldOf<World, Method>(play(road, "U 60, UR 30")).tyreMarks.empty()));
}

TEST(Ghost, TheBestRaceComesBackAsPlacesWhateverTheTuning)
{
    const Path file = scratchPath("ghost/progress.toml");
    Options options = onLevel(shippedLevel("01-park-circuit"));
    TestApp first(testedGame(), options, file);
    playByHand(first);
    const auto& raced = worldOf<World, Method>(*first.attempt());

    options.settings = parsed(testedGame(), {{"speed", "2", "test"}});
    const TestApp later(testedGame(), options, file);
    const Poses ghost = *later.play().ghost.value().poses;
    ASSERT_EQ(static_cast<int>(ghost.size()), raced.ticks);
    EXPECT_LT(distance(ghost.back().position, raced.racers[0].car.centre), 0.1F);
    World slower = raced; // by a second, at each gate in turn
    slower.racers[0].splits.clear();
    for (const int split : raced.racers[0].splits) {
        slower.ticks = split + 60;
        slower.racers[0].splits.push_back(slower.ticks);
        EXPECT_EQ(behindGhost(slower, ghost), 1);
    }
    EXPECT_NEAR(lapSeconds(raced, raced.racers[0], 0) + lapSeconds(raced, raced.racers[0], 1) +
                    lapSeconds(raced, raced.racers[0], 2),
                first.attempt()->seconds(), 0.001);
}

TEST(Ghost, EachCheckpointTellsHowFarBehindItYouAre)
{
    World world = circuit();
    Poses ghost(99, {topLeft});
    ghost.push_back({topRight});
    world.ticks = 130;
    Report report;
    passCheckpoints(world, world.racers.front(), {topLeft, topRight}, report);
    EXPECT_EQ(behindGhost(world, ghost), 0.5F);
    ++world.ticks;
    EXPECT_EQ(behindGhost(world, ghost), 0);
}

TEST(Race, TheXrayShowsTheCarOfATickAgoAsItWasBeforeItTurned)
{
    World world = setup(loadLevel(testedGame(), saveLevel(openRoad)));
    world.racers[0].speed = 5;
    const Box before = world.racers[0].car;
    Report report;
    report.marks = Marks(true);
    classicStep(world, {.right = true}, centrePoint, report);
    ASSERT_NE(world.racers[0].car.heading, before.heading);
    const auto ghost = std::find_if(report.marks.all.begin(), report.marks.all.end(),
                                    [](const Mark& mark) { return mark.ink == Ink::ghost; });
    ASSERT_NE(ghost, report.marks.all.end());
    EXPECT_EQ(ghost->points, outlineOf(before));
}

TEST(Wall, ItStopsTheCarAndAGlancingHitSlidesAlong)
{
    const std::string wall = objectXml("wall", {400, 200}, {800, 40});
    const Status square = play({start + wall}, "U 200").status();
    EXPECT_NEAR(square.position.y, 220 + 22, 1);
    const Status glance = play({objectXml("start", {100, 260}, {}, 80) + wall}, "U 120").status();
    EXPECT_GT(glance.position.x, 500);
    EXPECT_GT(glance.position.y, 220 + 12);
}

TEST(Wall, TheGrandstandIsOne)
{
    const Attempt attempt = playLevel(shippedLevel("01-park-circuit"), "U 100, UL 30, U 100");
    EXPECT_GT(attempt.status().position.y, 518);
}

// Of a closing speed of 4, equal cars share 1.3 times as much between them.
TEST(Bump, OneCarShovesAnotherAlongTheNormalAndTheXrayShowsIt)
{
    World world = setup(loadLevel(testedGame(), saveLevel({start})));
    world.racers = {{{{400, 341}, racerSize}, 4}, {{{400, 300}, racerSize}}};
    bumpApart(world, world.racers[0], world.racers[0].car);
    EXPECT_NEAR(world.racers[0].car.centre.y, 344, 0.05);
    EXPECT_FLOAT_EQ(world.racers[0].speed, 4 - 2.6F);
    EXPECT_FLOAT_EQ(world.racers[1].speed, 2.6F);
    Report report{Marks(true)};
    reportKnock(world, world.racers[0], report);
    EXPECT_EQ(report.marks.deciding.value().words, "a bump 3 deep, so it moves out along (0, 1)");
}

TEST(Rivals, TheyRaceOnAUsersTrackAndTheReportGivesThePlace)
{
    const Sketch track{
        objectXml("start", {200, 450}) + objectXml("checkpoint", {400, 120}, {10, 240}) +
        objectXml("checkpoint", {650, 300}, {300, 10}) +
        objectXml("checkpoint", {150, 400}, {300, 10}) + objectXml("wall", {400, 300}, {200, 120}) +
        objectXml("wall", {620, 420}, {60, 60})};
    const Attempt attempt = play(track, "set rivals 3, - 2400");
    const auto& world = worldOf<World, Method>(attempt);
    for (std::size_t rival = 1; rival <= 3; ++rival) {
        EXPECT_GE(lapsDone(world, world.racers.at(rival)), lapsToWin);
    }
    EXPECT_TRUE(reportOf(attempt).ends_with("place = 4\ngates = [0, 9, 9, 9]\n"));
}

TEST(Rivals, ARewindBringsBackTheSameRace)
{
    Attempt attempt = playLevel(shippedLevel("03-crossover"), "set rivals 3, U 300");
    const Vec2 ace = worldOf<World, Method>(attempt).racers.at(3).car.centre;
    attempt.rewindTo(130);
    for (Report unseen; attempt.ticks() < 300;) {
        attempt.play({.up = true}, unseen);
    }
    EXPECT_EQ((worldOf<World, Method>(attempt).racers.at(3).car.centre), ace);
}

// These keys are the solver's best that keep out of the pit lane.
TEST(Wear, PitStopsGoldNeedsAPitStop)
{
    const Attempt attempt = begin(
        testedGame(), planOf(testedGame(), realPath(shippedLevel("04-pit-stop")).parent_path() /
                                               "../../../tests/solver/no-pit-stop.toml"));
    const Attempt played = attempt.playedOut(attempt.method());
    EXPECT_EQ(played.status().outcome, Outcome::won);
    EXPECT_GT(played.seconds(), played.level().medals[0].value());
}

// A car that only clips a post, by less than it goes in, slips past by that much.
TEST(Wall, APostOfAnySizeAtAnyOffsetMovesTheCarNoFurtherThanItWentIn)
{
    const World empty = setup(loadLevel(testedGame(), saveLevel({start})));
    for (const bool isRound : {true, false}) {
        for (int size = 2; size <= 62; size += 3) {
            for (int offset = -12 - size / 2; offset <= 12 + size / 2; ++offset) {
                World world = empty;
                const auto across = static_cast<float>(size);
                const Vec2 centre{400 + static_cast<float>(offset), 440 - across};
                world.walls = {{{centre, {across, across}}, isRound}};
                Racer& racer = world.racers[0];
                racer.speed = world.tuning.speed;
                SCOPED_TRACE(testing::Message() << isRound << " " << size << " " << offset);
                for (Report report; !racer.knock && racer.car.centre.y > 300;) {
                    const Vec2 aim = racer.car.centre + Vec2{0, -world.tuning.speed};
                    step(world, {.up = true}, sweptWheels, report);
                    ASSERT_LE(distance(racer.car.centre, aim), world.tuning.speed + 0.05F);
                    ASSERT_FALSE(overlaps(racer.car, shapeOf(world.walls[0])));
                }
                const float covered = 12 + across / 2 - static_cast<float>(std::abs(offset));
                if (std::abs(offset) <= 12 && covered > world.tuning.speed) {
                    EXPECT_LE(racer.speed, 0);
                    EXPECT_NEAR(racer.car.centre.x, 400, 0.001);
                }
            }
        }
    }
}

TEST(Wall, AGlanceAtAnyAngleFromEitherSideSlidesAlong)
{
    const World empty = setup(
        loadLevel(testedGame(), saveLevel({start + objectXml("wall", {400, 300}, {800, 40})})));
    for (int degrees = -36; degrees <= 36; ++degrees) {
        World world = empty;
        world.racers[0].car = {
            {50, degrees > 0 ? 250.0F : 350.0F}, racerSize, static_cast<float>(90 + degrees)};
        for (Report report; world.ticks < 120;) {
            step(world, {.up = true}, sweptWheels, report);
        }
        EXPECT_GT(world.racers[0].car.centre.x, 200) << degrees;
        EXPECT_GT(world.racers[0].speed, 1) << degrees;
    }
}
