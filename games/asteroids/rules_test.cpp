#include "support/exercising.hpp"

#include "play/scoring.hpp"
#include "rules.hpp"

namespace {

const std::string facingRight = objectXml("start", {200, 300}, {}, 90);

std::string rockAt(Vec2 centre, float radius, const char* speed = "0", float heading = 0)
{
    std::string xml =
        objectXml("rock", centre, {2 * radius, 2 * radius}, heading, propertyXml("speed", speed));
    return xml.insert(xml.rfind("</object>"), "<ellipse/>");
}

World after(const std::string& objects, const std::string& keys)
{
    return worldOf<World, Method>(play({objects}, keys));
}

} // namespace

TEST(Asteroids, LeftAndRightTurnAndUpThrusts)
{
    EXPECT_EQ(play({facingRight}, "L 10, R 5").status().heading, 70);
    EXPECT_NEAR(play({facingRight}, "U 2").status().speed, 0.16 * 0.98 + 0.16, 1e-5);
}

TEST(Asteroids, ABigRockSplitsInTwoAndTheLastSmallOneWins)
{
    const World split = after(facingRight + rockAt({400, 300}, 50), "D 1, - 20");
    ASSERT_EQ(split.rocks.size(), 2U);
    EXPECT_NEAR(split.rocks[0].shape.radius, 30, 1e-4);
    EXPECT_NE(split.rocks[0].velocity, split.rocks[1].velocity);
    EXPECT_EQ(play({facingRight + rockAt({400, 300}, 20)}, "D 1, - 20").status().outcome,
              Outcome::won);
}

TEST(Asteroids, TheEdgesWrapAndSoDoCollisions)
{
    EXPECT_NEAR(
        after(facingRight + rockAt({790, 100}, 20, "2", 90), "- 10").rocks.at(0).shape.centre.x, 10,
        0.01);

    // The rock's centre stays on the right, but it hangs 30 pixels over into the left, where the
    // ship is.
    const std::string passing = objectXml("start", {20, 300}) + rockAt({780, 100}, 50, "2", 180);
    EXPECT_EQ(after(passing, "- 100").lives, 2);
}

TEST(Asteroids, EachCrashTakesOneLifeAndTheThirdLoses)
{
    const std::string round = facingRight + rockAt({400, 300}, 30, "4", 90); // every 200 ticks
    EXPECT_EQ(after(round, "- 200").lives, 2);
    EXPECT_EQ(play({round}, "- 600").status().outcome, Outcome::lost);
    EXPECT_EQ(after(round, "- 600").shieldTicks, 0);
}

TEST(Asteroids, ALevelThatAsksForClassicRulesIsToldThereAreNone)
{
    EXPECT_TRUE(refusedWith([] { play({facingRight, true}, ""); }, {"level.tmx", "classic"}));
}

TEST(Flaws, CentresLetAShotThroughTheMiddleOfARock)
{
    const auto [flawed, exact] = playScene("centres");
    const auto& world = worldOf<World, Method>(flawed);
    EXPECT_TRUE(overlaps(world.shots.at(0).shape, world.rocks.at(0).shape));
    EXPECT_EQ(exact.status().tallies.at(0).count, 1);
}

TEST(Flaws, CirclesLetAFastShotJumpASmallRock)
{
    const auto [flawed, exact] = playScene("circles");
    const auto& world = worldOf<World, Method>(flawed);
    EXPECT_GT(world.shots.at(0).shape.centre.x, world.rocks.at(0).shape.centre.x);
    EXPECT_EQ(exact.status().outcome, Outcome::won);
}

TEST(Exact, NoShotIsTooFastForTheSmallestRock)
{
    for (int x = 400; x < 500; x += 7) {
        const std::string level = facingRight + rockAt({static_cast<float>(x), 300}, 1);
        EXPECT_EQ(after(level, "set shot-speed 100, D 1, - 5").rocksShot, 1);
    }
}

TEST(Exact, RandomKeysNeverLeaveAnUnshieldedShipInARock)
{
    wander([](const Attempt& attempt) {
        const auto& world = worldOf<World, Method>(attempt);
        const Circle ship{world.ship.shape.centre, world.ship.shape.radius - 0.01F};
        for (const Body& rock : world.rocks) {
            if (overlaps(ship, rock.shape) && world.shieldTicks == 0 && world.lives == fullLives) {
                return false;
            }
        }
        return true;
    });
}

TEST(Flaws, ASceneThatABetterMethodWinsEndsOnTheHitWithNoResultCard)
{
    TestApp app(testedGame(), onLevel(shippedLevel("01-first-orbit")));
    tap(app, {Key::digit1, Key::f4, Key::tab});
    pass(app, std::chrono::seconds(5));
    EXPECT_TRUE(app.shownSession()->stage().marks.deciding.value().touched);
    EXPECT_EQ(app.top().layer, Layer::whole);
}

TEST(Flaws, TheNextMethodEndsTheSceneWithTheShotInTheRock)
{
    for (const char* const scene : {"centres", "circles"}) {
        const Scene played = playScene(scene);
        const Verdict verdict = played.exact.inspect().deciding.value();
        EXPECT_EQ(played.exact.ticks(), played.flawed.ticks());
        EXPECT_TRUE(verdict.touched);
        EXPECT_LT(distance(verdict.focus.centre, played.flawed.level().objects.at(0).box.centre),
                  10);
    }
}

TEST(Flaws, AComparisonKeepsTheShotThatWasDisputed)
{
    TestApp app(testedGame(), onLevel(saveLevel({facingRight + rockAt({400, 310}, 30)})));
    tap(app, {Key::f9, Key::space});
    pass(app, std::chrono::seconds(2));
    const Parting& parting = app.shownSession()->comparison().value().parting.value();
    EXPECT_LT(distance(parting.disputed.centre, {400, 310}), 30);
    EXPECT_TRUE(parting.player.marks.deciding.value().touched);
    EXPECT_FALSE(parting.twin.marks.deciding.value().touched);
}

TEST(Gun, HoldingDownFiresSixShotsAndLettingGoRechargesIt)
{
    const std::string level = facingRight + rockAt({400, 100}, 10);
    EXPECT_EQ(after(level, "D 300").charge, 0);
    EXPECT_TRUE(after(level, "D 300").shots.empty());
    EXPECT_EQ(after(level, "D 300, - 13, D 1").shots.size(), 1U);
}

TEST(Endless, TheSeedChoosesTheWavesAndEachIsLargerAndFaster)
{
    Level level = loadLevel(testedGame(), shippedLevel("99-endless"));
    World world = setup(level);
    const float firstSpeed = length(world.rocks.at(0).velocity);
    level.seed = 1;
    EXPECT_NE(setup(level).rocks.at(0).shape.centre, world.rocks.at(0).shape.centre);
    EXPECT_EQ(world.rocks.size(), 3U);

    world.rocks.clear();
    world.rocksShot = 3;
    Report report;
    step(world, {}, sweptCircles, report);
    EXPECT_EQ(status(world).outcome, Outcome::playing);
    EXPECT_EQ(world.rocks.size(), 4U);
    EXPECT_GT(length(world.rocks.at(0).velocity), firstSpeed);
}

TEST(Endless, TheHighestScoreIsSaved)
{
    const Path file = scratchPath("endless.toml");
    int highest = 0;
    for (const int taps : {20, 200, 0}) {
        TestApp app(testedGame(), onLevel("99-endless"), file);
        for (int frame = 0; !app.attempt()->over(); ++frame) {
            tap(app, {Key::right, Key::up, frame < taps ? Key::down : Key::none});
            pass(app, std::chrono::milliseconds(300));
        }
        highest = std::max(highest, static_cast<int>(scoreOf(*app.attempt()).amount));
    }
    EXPECT_GT(highest, 0);
    EXPECT_NE(readFile(file).find("points = " + std::to_string(highest)), std::string::npos);
    EXPECT_EQ(readSaved(file).bests.begin()->second.score.amount, highest);
}

TEST(Endless, PointsAreSavedHoweverTheRunIsLeft)
{
    const std::string start =
        objectXml("start", {200, 300}, {}, 90, propertyXml("endless", "true"));
    const Options options = onLevel(saveLevel({start + rockAt({300, 300}, 15)}));
    const std::vector<std::function<void(TestApp&)>> ways{
        [](TestApp& app) { finish(app); },
        [](TestApp& app) { app.handle({Input::Kind::focusLost}); },
        [](TestApp& app) { tap(app, {Key::enter}); },
        [](TestApp& app) { tap(app, {Key::f5}); },
        [](TestApp& app) {
            tap(app, {Key::escape, Key::down, Key::down, Key::enter});
        },
        [](TestApp& app) {
            tap(app, {Key::backspace, Key::f4});
            finish(app);
        }};
    for (std::size_t way = 0; way < ways.size(); ++way) {
        const Path file = scratchPath("left-" + std::to_string(way) + ".toml");
        TestApp app(testedGame(), options, file);
        tap(app, {Key::down});
        pass(app, std::chrono::milliseconds(200));
        ways[way](app);
        ASSERT_EQ(readSaved(file).bests.size(), 1U) << way;
        EXPECT_EQ(readSaved(file).bests.begin()->second.score.amount, 50) << way;
    }
}

TEST(Endless, ItsMedalsArePointsToReach)
{
    const std::string start =
        objectXml("start", {200, 300}, {}, 90, propertyXml("endless", "true"));
    Sketch level{start + rockAt({300, 300}, 15),
                 false,
                 {},
                 propertyXml("gold", "500") + propertyXml("silver", "50")};
    const Attempt none = play(level, "");
    const Attempt fifty = play(level, "D 1, - 10");
    EXPECT_EQ(medalFor(scoreOf(none), none.level().medals), std::nullopt);
    EXPECT_EQ(medalToAimFor(none), 1U);
    EXPECT_EQ(medalFor(scoreOf(fifty), fifty.level().medals), 1U);
    EXPECT_EQ(medalToAimFor(fifty), 0U);
    EXPECT_EQ(limitText({500, scoreOf(fifty).unit}), "500 points");
    EXPECT_EQ(none.warning(), "");

    level.properties = propertyXml("gold", "10") + propertyXml("silver", "20");
    EXPECT_TRUE(says(play(level, "").warning(), {"points", "gold should be the largest"}));
}

TEST(Flaws, TheXrayHasTheShotsTrueShapeInTheRockAsTheCaptionSays)
{
    const Attempt scene = playScene("centres").flawed;
    const Circle shot = worldOf<World, Method>(scene).shots.at(0).shape;
    int shots = 0;
    const Marks marks = scene.inspect();
    for (const Mark& mark : marks.all) {
        if (mark.ink == Ink::real && mark.kind == Mark::Kind::outline &&
            sizeOf(boundsOf(mark.points)).x < 7) {
            EXPECT_LT(distance(centreOf(boundsOf(mark.points)), shot.centre), 0.5F);
            ++shots;
        }
    }
    EXPECT_EQ(shots, 1);
}

TEST(Motion, AShipThatWrapsIsNeverDrawnOnItsWayAcross)
{
    World world = after(facingRight + rockAt({400, 100}, 10), "");
    int wraps = 0;
    for (int tick = 0; tick < 400; ++tick) {
        const World before = world;
        Report report;
        step(world, {.up = true}, sweptCircles, report);
        World shown = world;
        glide(shown, before, 0.5F);
        wraps += world.ship.shape.centre.x < before.ship.shape.centre.x ? 1 : 0;
        ASSERT_NEAR(world.ship.shape.centre.x - shown.ship.shape.centre.x,
                    world.ship.velocity.x / 2, 0.01);
    }
    EXPECT_GT(wraps, 0);
}
