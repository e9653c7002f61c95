#include "support/exercising.hpp"
#include "support/glancing.hpp"

#include "rules.hpp"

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

TEST(Parking, AOneWayBayTakesTheCarOnlyFacingItsArrow)
{
    const auto statusWith = [](float heading) {
        return play({start + objectXml("bay", {400, 400}, {120, 200}, heading,
                                       propertyXml("one-way", "true"))},
                    "- 90")
            .status();
    };
    EXPECT_EQ(statusWith(0).outcome, Outcome::won);
    EXPECT_EQ(statusWith(180).outcome, Outcome::playing);
    EXPECT_EQ(statusWith(180).hint, "The car must face the way of the arrow");
}

TEST(Parking, AScratchCostsTenSecondsAndSetsOffThatCarsAlarm)
{
    const Sketch lot{start + objectXml("car", {600, 200}) + carAhead};
    const Attempt bumped = play(lot, "U 60");
    EXPECT_EQ(bumped.seconds(), 1 + 10);
    EXPECT_EQ((worldOf<World, Method>(bumped).obstacles.at(0).alarmTicks), 0);
    EXPECT_GT((worldOf<World, Method>(bumped).obstacles.at(1).alarmTicks), 0);

    World world = worldOf<World, Method>(bumped);
    Report report;
    for (int tick = 0; tick < 600; ++tick) {
        step(world, {}, rotatedBoxes, report);
    }
    EXPECT_EQ(report.events.size(), 3U);
    EXPECT_EQ(report.events.at(0).name, "honk");
}

TEST(Traffic, ItStopsForAStandingPlayerAndDrivesOnAfterwards)
{
    const Sketch road{start +
                      polygonXml("traffic", {{100, 400}, {700, 400}, {700, 550}, {100, 550}})};
    const auto otherCar = [&](const char* keys) {
        return worldOf<World, Method>(play(road, keys)).obstacles.at(0).box;
    };
    EXPECT_NEAR(otherCar("- 50").centre.x, 100 + 2 * 50, 0.01);
    EXPECT_NEAR(noseOf(otherCar("- 400")).x, 400 - 22 - 72, 16);
    EXPECT_EQ(play(road, "- 400").status().hits, 0);
    EXPECT_GT(otherCar("- 400, U 70, - 100").centre.x, 450);
}

TEST(Traffic, AQueueFormsBehindACarThatIsHeldUp)
{
    const std::string route =
        "<object type='traffic'><properties>" + propertyXml("cars", "3") +
        "</properties><polygon points='50,400 750,400 750,550 50,550'/></object>";
    const Attempt attempt = play({objectXml("start", {690, 400}) + route}, "- 1500");
    const std::vector<Obstacle>& cars = worldOf<World, Method>(attempt).obstacles;
    for (std::size_t i = 0; i < cars.size(); ++i) {
        EXPECT_EQ(cars[i].box.centre.y, 400);
        EXPECT_FALSE(overlaps(cars[i].box, cars[(i + 1) % cars.size()].box));
    }
}

TEST(Traffic, WhereverThePlayerStopsItLeavesRoomToDriveOut)
{
    for (const char* const keys : {"- 15, U 91, UR 20", "- 20, U 92, UL 17", "- 60, U 100"}) {
        const Attempt attempt =
            playLevel(shippedLevel("06-rush-hour"), keys + std::string(", - 600"));
        const auto& world = worldOf<World, Method>(attempt);
        for (const Driver& driver : world.drivers) {
            EXPECT_FALSE(overlaps(carOnRoute(driver.route, driver.driven + 50), world.car.body))
                << keys;
        }
    }
}

TEST(Traffic, CarsOnRoutesThatCrossTakeTurns)
{
    World world = worldOf<World, Method>(
        play({objectXml("start", {40, 60}) +
              polygonXml("traffic", {{100, 200}, {700, 200}, {700, 400}, {100, 400}}) +
              polygonXml("traffic", {{300, 50}, {500, 50}, {500, 550}, {300, 550}})},
             ""));
    std::array<float, 2> driven{};
    for (int tick = 0; tick < 20'000; ++tick) {
        Report report;
        driveTraffic(world, report);
        ASSERT_FALSE(overlaps(world.obstacles[0].box, world.obstacles[1].box));
        driven = {driven[0] + world.drivers[0].speed, driven[1] + world.drivers[1].speed};
    }
    EXPECT_GT(std::min(driven[0], driven[1]), 0.8 * 2 * 20'000);
}

TEST(Parking, TheUnseenEdgeOfTheLevelStopsTheCarWithoutAScratch)
{
    const Status status = play({start}, "U 300").status();
    EXPECT_NEAR(status.position.y, 44, 1);
    EXPECT_EQ(status.hits, 0);
}

TEST(Levels, AGoalThatCannotBeMeantIsNamedAndTheLevelStillOpens)
{
    const auto warningFor = [](const std::string& objects) {
        return play({objectXml("start", {100, 100}) + objects}, "").warning();
    };
    const std::string car = objectXml("car", {400, 300});
    EXPECT_TRUE(says(warningFor(objectXml("bay", {100, 100}, {70, 130})), {"bay", "won at once"}));
    EXPECT_TRUE(
        says(warningFor(car + objectXml("bay", {400, 300}, {70, 130})), {"bay", "no room"}));
    EXPECT_EQ(warningFor(car + objectXml("bay", {400, 300}, {70, 300})), "");
}

TEST(Levels, TrafficHasALimit)
{
    const std::string route = polygonXml("traffic", {{300, 50}, {700, 50}, {700, 500}});
    EXPECT_TRUE(refusedWith(
        [&] {
            play({objectXml("start", {100, 100}) + repeated(route, 201)}, "");
        },
        {"200 cars"}));
}

// The wall's left side is at x = 400. Only the speed into it counts: sin 6° is about a tenth.
TEST(Scratch, AGlancingTouchScrapesAlongAndCostsByHowHardItWas)
{
    const std::string wall = objectXml("wall", {420, 300}, {40, 600});
    const Status glance = play({objectXml("start", {355, 540}, {}, 6) + wall}, "U 150").status();
    EXPECT_EQ(glance.hits, 1);
    EXPECT_LT(glance.position.y, 170);
    EXPECT_NEAR(glance.penalty, 10 * sine(6), 0.55);

    const Status square = play({objectXml("start", {100, 300}, {}, 90) + wall}, "U 150").status();
    EXPECT_EQ(square.penalty, 10);
    EXPECT_EQ(square.speed, 0);
}

TEST(Glance, TheCarScrapesAlongAtEveryAngleUpTo36) { expectEveryGlanceToScrape("wall"); }

TEST(Glance, ASquarerHitStopsTheCarUnturnedAndCostsTheWholePenalty)
{
    for (int degrees = 42; degrees <= 138; degrees += 3) {
        const auto heading = static_cast<float>(90 - degrees);
        const Status end = play({objectXml("start", {400, 420}, {}, heading) +
                                 objectXml("wall", {400, 280}, {800, 40})},
                                "U 100")
                               .status();
        EXPECT_EQ(end.speed, 0) << degrees;
        EXPECT_EQ(turnBetween(heading, end.heading), 0) << degrees;
        EXPECT_EQ(end.penalty, 10) << degrees;
    }
}

TEST(Glance, ClippingACornerByAnyAmountNeverSpinsTheCar)
{
    for (int tenths = 2; tenths <= 60; tenths += 2) {
        const float clip = static_cast<float>(tenths) / 10;
        const Status end = play({objectXml("start", {100, 300}, {}, 90) +
                                 objectXml("wall", {400, 342 - clip}, {88, 40})},
                                "U 170")
                               .status();
        EXPECT_LT(std::abs(turnBetween(90, end.heading)), 7) << clip;
    }
}
