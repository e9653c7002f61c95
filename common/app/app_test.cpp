#include "support/exercising.hpp"

#include "app/library.hpp"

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
        App app(testedGame(), {});
        EXPECT_EQ(app.attempt(), nullptr);
        tap(app, {key});
        ASSERT_NE(app.attempt(), nullptr);
        EXPECT_EQ(app.attempt()->level().name, "01-first-bay");
    }
}

TEST(App, LosingFocusReleasesEveryKeyAndPauses)
{
    App app(testedGame(), onLevel("00-classic"));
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
        App app(testedGame(), onLevel("00-classic"));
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
    App app(testedGame(), winning());
    pass(app, 10s);
    EXPECT_EQ(app.panel(), Panel::result);
    tap(app, {Key::enter});
    EXPECT_EQ(app.attempt()->ticks(), 0);
    EXPECT_FALSE(app.attempt()->scriptLeft());
}

TEST(App, TheResultLeadsToTheNextLevel)
{
    App app(testedGame(), winning());
    pass(app, 10s);
    tap(app, {Key::down, Key::right});
    EXPECT_EQ(app.attempt()->level().name, "01-first-bay");
}

TEST(App, ReloadingReadsTheFileAgainAndABadOneLosesNothing)
{
    App app(testedGame(), onLevel(saveLevel({objectXml("start", {100, 100})})));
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
    App app(testedGame(), options);
    tap(app, {Key::up});
    pass(app, 100ms);
    tap(app, {Key::enter});
    pass(app, 1s);
    app.finish();

    const Replay saved = readReplay(toPath(options.record));
    EXPECT_EQ(saved.level, "level.tmx");
    EXPECT_TRUE(saved.entries.at(0).keys.up);
}

TEST(App, ARecordingThatCouldNotBeSavedIsRefusedBeforePlay)
{
    Options options;
    options.record = toText(scratchPath("gone/recording.toml"));
    EXPECT_TRUE(refusedWith([&] { App(testedGame(), options); }, {"recording.toml", "folder"}));
}

TEST(App, TheArrowsAloneLeadFromTheMenuThroughAWinToTheNextLevelAndBack)
{
    App app(testedGame(), {});
    tap(app, {Key::right});
    playByHand(app);
    pass(app, 1s);
    tap(app, {Key::right});
    EXPECT_EQ(app.attempt()->level().name, "02-herringbone");
    playByHand(app);
    pass(app, 1s);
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
