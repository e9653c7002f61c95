#include "support/exercising.hpp"

#include "level/copying.hpp"
#include "play/library.hpp"
#include "screen/image.hpp"
#include "system/places.hpp"

using namespace std::chrono_literals;

namespace {

Options winning()
{
    Options options;
    options.replay = toText(solutionFile(shippedLevel("00-classic")));
    return options;
}

} // namespace

TEST(App, OneKeyPressStartsTheFirstRealLevel)
{
    for (const Key key : {Key::enter, Key::right, Key::space}) {
        TestApp app(testedGame(), {});
        EXPECT_EQ(app.attempt(), nullptr);
        tap(app, {key});
        ASSERT_NE(app.attempt(), nullptr);
        EXPECT_EQ(app.attempt()->level().name, "01-first-bay");
    }
}

TEST(App, LosingFocusReleasesEveryKeyAndPauses)
{
    TestApp app(testedGame(), onLevel("00-classic"));
    app.handle({Input::Kind::pressed, Key::up});
    pass(app, 100ms);
    app.handle({Input::Kind::focusLost});
    pass(app, 1s);
    EXPECT_EQ(app.attempt()->ticks(), 5);

    tap(app, {Key::enter});
    pass(app, 100ms);
    EXPECT_EQ(app.attempt()->ticks(), 10);
    EXPECT_EQ(app.attempt()->status().position.y, 580 - 5 * 5);
}

TEST(App, TheMenuAndTheHelpPauseTheGameAndKeepTheirKeys)
{
    for (const Key opener : {Key::escape, Key::f1}) {
        TestApp app(testedGame(), onLevel("00-classic"));
        tap(app, {opener});
        pass(app, 1s);
        tap(app, {Key::left});
        pass(app, 100ms);
        EXPECT_EQ(app.attempt()->ticks(), 5);
        EXPECT_EQ(app.attempt()->status().heading, 0);
    }
}

TEST(App, AWinShowsTheResultAndOffersARetry)
{
    TestApp app(testedGame(), winning());
    pass(app, 10s);
    EXPECT_TRUE(app.shows("ResultCard"));
    tap(app, {Key::enter});
    EXPECT_EQ(app.attempt()->ticks(), 0);
    EXPECT_FALSE(app.attempt()->scriptLeft());
}

TEST(App, TheResultLeadsToTheNextLevel)
{
    TestApp app(testedGame(), winning());
    pass(app, 10s);
    tap(app, {Key::down, Key::right});
    EXPECT_EQ(app.attempt()->level().name, "01-first-bay");
}

TEST(App, ReloadingReadsTheFileAgainAndABadOneLosesNothing)
{
    TestApp app(testedGame(), onLevel(saveLevel({objectXml("start", {100, 100})})));
    saveLevel({objectXml("start", {200, 100})});
    tap(app, {Key::f5});
    EXPECT_EQ(app.attempt()->status().position.x, 200);

    saveLevel({objectXml("start", {1, 1})});
    EXPECT_TRUE(refusedWith([&] { tap(app, {Key::f5}); }, {"level.tmx"}));
    tap(app, {Key::enter});
    EXPECT_EQ(app.attempt()->status().position.x, 200);
}

TEST(App, ARestartThatIsNeverPlayedDoesNotReplaceTheRecording)
{
    Options options = onLevel(saveLevel({objectXml("start", {100, 100}), true}));
    options.record = toText(scratchPath("recording.toml"));
    TestApp app(testedGame(), options);
    tap(app, {Key::up});
    pass(app, 100ms);
    tap(app, {Key::enter});
    pass(app, 1s);
    finish(app);

    const Plan saved = readReplay(testedGame(), toPath(options.record));
    EXPECT_EQ(saved.level, "level.tmx");
    EXPECT_TRUE(saved.timeline.keysAt(0).up);
}

TEST(App, ARecordingThatCouldNotBeSavedIsRefusedBeforePlay)
{
    Options options;
    options.record = toText(scratchPath("gone/recording.toml"));
    EXPECT_TRUE(refusedWith([&] { TestApp(testedGame(), options); }, {"recording.toml", "folder"}));
}

TEST(App, AWinThatWasRecordedOutlivesAStrayTapAndALaterRun)
{
    Options options = onLevel("01-first-bay");
    options.record = toText(scratchPath("win.toml"));
    TestApp first(testedGame(), options);
    playByHand(first);
    const std::string win = readFile(toPath(options.record));
    TestApp later(testedGame(), options);
    for (TestApp* const app : {&first, &later}) {
        tap(*app, {Key::f5, Key::up});
        pass(*app, 100ms);
        finish(*app);
        EXPECT_EQ(readFile(toPath(options.record)), win);
    }
}

TEST(App, ARunWithNoKeysDoesNotReplaceAnEarlierRecording)
{
    const std::string earlier =
        "format = 1\ngame = 'parking'\nlevel = '00-classic'\nkeys = ['U 5']";
    Options options = onLevel("00-classic");
    options.record = toText(scratchFile("earlier.toml", earlier));
    TestApp app(testedGame(), options);
    pass(app, 100ms);
    finish(app);
    EXPECT_EQ(readFile(toPath(options.record)), earlier);
}

TEST(App, SteeringThatGoesOnAfterAWinDoesNotDismissTheResult)
{
    TestApp app(testedGame(), onLevel("01-first-bay"));
    playByHand(app);
    for (int taps = 0; taps < 12; ++taps) {
        pass(app, 300ms);
        tap(app, {Key::right});
    }
    EXPECT_TRUE(app.shows("ResultCard"));
    pass(app, 500ms);
    tap(app, {Key::right});
    EXPECT_EQ(app.attempt()->level().name, "02-herringbone");
}

TEST(App, TheArrowsAloneLeadFromTheMenuThroughAWinToTheNextLevelAndBack)
{
    TestApp app(testedGame(), {});
    tap(app, {Key::right});
    playByHand(app);
    pass(app, 2s);
    tap(app, {Key::right});
    EXPECT_EQ(app.attempt()->level().name, "02-herringbone");
    playByHand(app);
    pass(app, 2s);
    tap(app, {Key::down, Key::right});
    EXPECT_EQ(app.attempt(), nullptr);
}

TEST(App, TheClockStartsAtTheFirstKeyEvenAfterARewind)
{
    Attempt attempt = playLevel(shippedLevel("01-first-bay"), "- 200, U 30, - 30");
    EXPECT_EQ(attempt.seconds(), 1);
    attempt.rewindTo(215);
    EXPECT_EQ(attempt.seconds(), 0.25F);
    attempt.rewindTo(100);
    EXPECT_EQ(attempt.seconds(), 0);
}

TEST(App, ACopyTakesItsTemplatesAndKeepsPicturesOfOneNameApart)
{
    for (const auto& [folder, colour] :
         {std::pair{"a", palette::red}, std::pair{"b", palette::sky}}) {
        makeFolder(scratchPath(folder));
        writeImage(scratchPath(folder) / "dot.png", {1, 1, {colour}});
    }
    scratchFile("a/start.tx", "<template><object type='start'/></template>");
    const Path level =
        saveLevel({.objects = "<object template='a/start.tx' x='99' y='99'/>",
                   .layers = "<imagelayer><image source='a/dot.png'/></imagelayer>"
                             "<imagelayer><image source='b/dot.png'/></imagelayer>"});
    const Path copy = copyLevel(loadLevel(testedGame(), level), scratchPath("copies"));
    std::filesystem::remove_all(scratchPath("a"));
    const Level copied = loadLevel(testedGame(), copy);
    EXPECT_EQ(copied.layers.at(0).image->pixels.at(0), palette::red);
    EXPECT_EQ(copied.layers.at(1).image->pixels.at(0), palette::sky);
}

TEST(App, ACopyThatFailsLeavesNothingBehind)
{
    writeImage(scratchPath("kept.png"), {1, 1, {palette::red}});
    writeImage(scratchPath("lost.png"), {1, 1, {palette::red}});
    const Level level = loadLevel(
        testedGame(), saveLevel({.objects = objectXml("start", {99, 99}),
                                 .layers = "<imagelayer><image source='kept.png'/></imagelayer>"
                                           "<imagelayer><image source='lost.png'/></imagelayer>"}));
    std::filesystem::remove(scratchPath("lost.png"));
    EXPECT_TRUE(refusedWith([&] { copyLevel(level, scratchPath("failed")); }, {"lost.png"}));
    EXPECT_TRUE(std::filesystem::is_empty(scratchPath("failed")));
    EXPECT_TRUE(refusedWith([&] { copyLevel(level, scratchPath("kept.png/levels")); },
                            {"cannot make this folder"}));
}

#if defined(__linux__) // elsewhere a file cannot have such a name
TEST(App, ALevelWhoseNameIsNotUtf8KeepsItsBest)
{
    const Path file = scratchPath("caf\xE9.tmx");
    writeFile(file, readFile(saveLevel({objectXml("start", {99, 99})})));
    const std::string key = bestKey(testedGame(), loadLevel(testedGame(), file));
    Progress(scratchPath("cafe.toml")).offer(key, {{12}});
    EXPECT_EQ(Progress(scratchPath("cafe.toml")).best(key).value().score.amount, 12);
}
#endif

TEST(App, ThePictureIsStillOnlyWhileNothingInItMoves)
{
    TestApp app(testedGame(), onLevel("00-classic"));
    pass(app, 100ms);
    EXPECT_TRUE(app.needs().frames);
    for (const Key pause : {Key::escape, Key::f1, Key::f6}) {
        tap(app, {pause});
        EXPECT_FALSE(app.needs().frames);
        tap(app, {pause});
        EXPECT_TRUE(app.needs().frames);
    }
    tap(app, {Key::f6});
    app.handle({Input::Kind::pressed, Key::backspace});
    EXPECT_TRUE(app.needs().frames);
    app.handle({Input::Kind::released, Key::backspace});
    tap(app, {Key::f3});
    EXPECT_FALSE(app.needs().frames);
    app.handle({Input::Kind::pressed, Key::right});
    EXPECT_TRUE(app.needs().frames);
}

TEST(App, AResultAndAMenuWithoutTheFocusComeToRest)
{
    TestApp won(testedGame(), winning());
    while (!won.shows("ResultCard")) {
        pass(won, 100ms);
    }
    EXPECT_TRUE(won.needs().frames);
    pass(won, 5s);
    EXPECT_FALSE(won.needs().frames);

    TestApp menu(testedGame(), {});
    menu.handle({Input::Kind::focusLost}); // as it does on opening, with no window manager
    pass(menu, 100ms);
    EXPECT_TRUE(menu.needs().frames);
    menu.handle({Input::Kind::focusLost});
    EXPECT_FALSE(menu.needs().frames);
    menu.handle({Input::Kind::focusGained});
    EXPECT_TRUE(menu.needs().frames);
}

TEST(App, F4WithNoSceneSaysSoAndPlayGoesOn)
{
    Game game = testedGame();
    game.methods.front().name = "home-made";
    TestApp app(game, onLevel("01-first-bay"));
    tap(app, {Key::digit1, Key::f4});
    EXPECT_EQ(app.top().layer, Layer::whole);
    EXPECT_EQ(app.notice.words,
              "Nobody has recorded a flaw of home-made yet. F2 shows what it tests.");
    EXPECT_EQ(app.attempt()->level().name, "01-first-bay");
}

TEST(App, AMissingSoundIsNamedEvenInASilentGame)
{
    Game game = testedGame();
    EXPECT_EQ(TestApp(game, {}).notice.words, "");
    game.about.effects.push_back({"crash", "bang"});
    EXPECT_TRUE(TestApp(game, {}).notice.words.starts_with("assets/parking/sounds/bang.wav: "));
}

TEST(App, SpaceAsAKeyOfItsOwnIsRecordedAndReplayed)
{
    Game game = testedGame();
    game.about.fireKey = Key::space;
    Options options = onLevel(shippedLevel("01-first-bay"));
    options.record = toText(scratchPath("space.toml"));
    TestApp app(game, options);
    tap(app, {Key::space, Key::up});
    pass(app, std::chrono::seconds(1));
    finish(app);

    EXPECT_TRUE(readFile(toPath(options.record)).starts_with("format = 3\n"));
    const HeldFor first = pressesIn(readReplay(testedGame(), toPath(options.record))).at(0);
    EXPECT_EQ(first.keys, (Keys{.up = true, .space = true}));
    EXPECT_EQ(first.ticks, 1);
}

TEST(App, SpaceDoesNothingInAGameThatHasNoUseForIt)
{
    TestApp app(testedGame(), onLevel(shippedLevel("01-first-bay")));
    tap(app, {Key::space});
    pass(app, std::chrono::seconds(1));
    EXPECT_EQ(app.attempt()->seconds(), 0);
}

TEST(App, ACopyThatWasOpenedFirstDoesNotReplaceTheWinOfAnother)
{
    Options options = onLevel("01-first-bay");
    options.record = toText(scratchPath("shared.toml"));
    TestApp first(testedGame(), options);
    TestApp second(testedGame(), options);
    playByHand(second);
    const std::string win = readFile(toPath(options.record));
    tap(first, {Key::up});
    pass(first, 100ms);
    finish(first);
    EXPECT_EQ(readFile(toPath(options.record)), win);

    writeFile(toPath(options.record), "my notes");
    EXPECT_TRUE(refusedWith([&] { finish(first); }, {"shared.toml", "would be lost"}));
    EXPECT_EQ(readFile(toPath(options.record)), "my notes");
}

TEST(App, ARecordingThatCouldNotBePlayedIsRefusedBeforePlay)
{
    Options options = onLevel("01-first-bay");
    options.record = options.screenshot = toText(scratchPath("both.png"));
    EXPECT_TRUE(refusedWith([&] { TestApp(testedGame(), options); }, {"both.png", "screenshot"}));
#if defined(__linux__) // elsewhere a file cannot have such a name
    const std::string map = readFile(saveLevel({objectXml("start", {99, 99})}));
    for (const Path& level :
         {scratchPath("caf\xE9.tmx"), scratchPath("caf\xE9/a.tmx"), scratchPath(" a.tmx")}) {
        makeFolder(level.parent_path());
        writeFile(level, map);
        options = onLevel(level);
        options.record = toText(scratchPath("unplayable.toml"));
        EXPECT_TRUE(
            refusedWith([&] { TestApp(testedGame(), options); }, {"recording", "rename it"}));
    }
#endif
}
