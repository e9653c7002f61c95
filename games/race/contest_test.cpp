#include "support/exercising.hpp"

#include "guide.hpp"
#include "widgets/hud.hpp"

using namespace std::chrono_literals;

namespace {

// A road 120 wide round a field, from (60, 60) to (740, 540).
const std::vector<Polygon> ringOfRoad{
    outlineOf(Rect{0, 0, 800, 60}), outlineOf(Rect{0, 540, 800, 600}),
    outlineOf(Rect{0, 0, 60, 600}), outlineOf(Rect{740, 0, 800, 600}),
    outlineOf(Rect{180, 180, 620, 420})};

std::string gateOnTheStraight(float x) { return objectXml("checkpoint", {x, 480}, {10, 150}); }

// Three gates like the spokes of a wheel, so that a car on full lock laps them.
Sketch wheelOfGates(const std::string& properties = "")
{
    std::string objects = objectXml("start", {330, 320});
    for (const float heading : {45.0F, 165.0F, 285.0F}) {
        objects +=
            objectXml("checkpoint", Vec2{400, 320} + forward(heading) * 130, {10, 260}, heading);
    }
    return {objects, false, {}, properties};
}

} // namespace

TEST(Gates, TheyFaceAlongTheRoadHoweverFewAndUneven)
{
    for (const float heading : {90.0F, 270.0F}) {
        const float way = heading == 90 ? 1 : -1;
        for (const std::vector<float>& places : {std::vector{60.0F, 180.0F},
                                                 {-180.0F, 60.0F},
                                                 {-180.0F, -60.0F},
                                                 {90.0F, 0.0F},
                                                 {60.0F, 120.0F, 180.0F},
                                                 {-180.0F, -120.0F, -60.0F, 60.0F}}) {
            std::string objects = objectXml("start", {400, 480}, {}, heading);
            for (const float ahead : places) {
                objects += gateOnTheStraight(400 + way * ahead);
            }
            const World world =
                setup(loadLevel(testedGame(), saveLevel({objects, false, ringOfRoad})));
            for (const Checkpoint& gate : world.checkpoints) {
                EXPECT_GT(way * gate.ahead.x, 0.99F) << heading << " " << places.front();
            }
        }
    }
}

TEST(Gates, OneAloneIsRefusedAsGoingToAndFroWouldBeALap)
{
    const Sketch track{objectXml("start", {300, 480}) + gateOnTheStraight(400)};
    EXPECT_TRUE(refusedWith([&] { play(track, ""); }, {"two checkpoints"}));
}

TEST(Places, ACarThatBacksAwayIsLastBeforeAnyGateIsPassed)
{
    const Status status =
        playLevel(shippedLevel("01-park-circuit"), "set rivals 3, - 90, D 50").status();
    EXPECT_EQ(status.report, "place = 4\ngates = [0, 0, 0, 0]\n");
}

// One car is 1 pixel from the line and the other 3, and both do 4 in the tick.
TEST(Places, OfTwoThatFinishOnOneTickTheSoonerWins)
{
    for (const std::size_t winner : {0, 1}) {
        World world = worldOf<World, Method>(play(wheelOfGates(), "set players 2, - 100"));
        const Checkpoint finish = world.checkpoints.back();
        for (std::size_t i = 0; i < 2; ++i) {
            const Vec2 from = middleOf(finish.line) - finish.ahead * (i == winner ? 1.0F : 3.0F);
            Report report;
            world.racers[i].splits.assign(8, 95);
            passCheckpoints(world, world.racers[i], {from, from + finish.ahead * 4}, report);
        }
        EXPECT_NEAR(world.racers[winner].finishTick, 99.25, 0.001);
        EXPECT_EQ(status(world).report, placesReport(world, winner + 1));
        EXPECT_EQ(status(world).headline, nameOf(world, winner) + " wins!");
        EXPECT_TRUE(isWin(status(world)));
        Report ending;
        cheerWinner(world, ending);
        EXPECT_EQ(ending.events.size(), winner); // the frame cheers the first player by itself
    }
}

TEST(Places, OnlyFirstIsAWinThoughEachEndsTheRace)
{
    for (std::size_t ahead = 0; ahead <= 3; ++ahead) {
        World world = worldOf<World, Method>(play(wheelOfGates(), "set rivals 3, - 1"));
        for (std::size_t i = 0; i <= ahead; ++i) {
            world.racers[i].splits.assign(9, 500);
            world.racers[i].finishTick = i == 0 ? 500 : 400;
        }
        EXPECT_EQ(status(world).outcome, Outcome::won);
        EXPECT_EQ(status(world).report, placesReport(world, ahead + 1));
        EXPECT_EQ(isWin(status(world)), ahead == 0);
    }
}

TEST(TwoPlayers, EachHasTheirOwnLapWearAndWarning)
{
    World world = worldOf<World, Method>(play(wheelOfGates(), "set players 2, - 100"));
    world.racers[1].splits.assign(4, 95);
    world.racers[1].wear = 0.25F;
    world.racers[1].missedCheckpoint = true;
    const Status shown = status(world);
    EXPECT_EQ(tallyText(shown.tallies.at(0)), "Player 1  ·  2nd  ·  Lap 1/3  ·  Wear 0%");
    EXPECT_EQ(tallyText(shown.tallies.at(1)), "Player 2  ·  1st  ·  Lap 2/3  ·  Wear 25%");
    EXPECT_TRUE(shown.hint.starts_with("Player 2 missed"));
}

TEST(TimeTrial, OnALevelThatAsksForRivalsItStillSetsABest)
{
    Options options = onLevel(saveLevel(wheelOfGates(propertyXml("rivals", "1"))));
    options.settings = parsed(testedGame(), testedGame().about.modes.front().settings);
    TestApp app(testedGame(), options);
    app.handle({Input::Kind::pressed, Key::up});
    app.handle({Input::Kind::pressed, Key::right});
    pass(app, 20s);
    EXPECT_EQ(app.play().result.value().whyNoBest, "");
}

TEST(TimeTrial, TheLevelMenuDoesNotCallItOneIfTheLevelAsksForRivals)
{
    const Path level = ownLevelFolder(testedGame()) / "crowded.tmx";
    makeFolder(level.parent_path());
    writeFile(level, readFile(saveLevel(wheelOfGates(propertyXml("rivals", "1")))));
    TestApp app(testedGame(), {});
    LevelMenu& menu = *app.find<LevelMenu>();
    menu.show(level);
    EXPECT_EQ(menu.chosenMode(), 1U);
    menu.press(Key::up);
    EXPECT_EQ(menu.chosenMode(), 0U);
    menu.press(Key::digit1);
    menu.press(Key::down);
    EXPECT_EQ(menu.chosenMode(), 0U);
    remove_all(level.parent_path());
}

TEST(Ghost, ItsSplitsAreShownOnlyWhileItIs)
{
    Game game = testedGame();
    game.about.effects.clear(); // which leaves only the floating numbers
    const Path level = saveLevel(wheelOfGates());
    for (const bool shown : {true, false}) {
        const Path file = scratchPath(shown ? "shown.toml" : "hidden.toml");
        Progress progress(file);
        progress.offer(bestKey(game, loadLevel(game, level)),
                       {{9}, std::make_shared<Poses>(Poses{{{400, 200}}, {{520, 320}}})});
        progress.save([&](Saved& saved) { saved.ghost = shown; });
        TestApp app(game, onLevel(level), file);
        app.handle({Input::Kind::pressed, Key::up});
        app.handle({Input::Kind::pressed, Key::right});
        while (worldOf<World, Method>(*app.attempt()).racers[0].splits.empty()) {
            pass(app, 100ms);
        }
        EXPECT_EQ(app.shownSession()->stage().particles.haveSettled(), !shown);
    }
}

// The road goes up, over the end of the strip, and down again.
TEST(Places, TheyGoRoundEvenTheThinnestGrass)
{
    const Sketch hairpin{objectXml("start", {350, 500}) +
                             objectXml("checkpoint", {600, 500}, {390, 10}) +
                             objectXml("checkpoint", {600, 550}, {390, 10}),
                         false,
                         {outlineOf(Rect{399, 100, 401, 600}), outlineOf(Rect{0, 0, 280, 600})}};
    const World world = worldOf<World, Method>(play(hairpin, "set rivals 1, - 1"));
    EXPECT_GT(pixelsToNextGate(world, world.racers[0]), 800);
}
