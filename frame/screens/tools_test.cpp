// The teaching tools, worked through the same keys as a user presses.

#include "support/exercising.hpp"

#include "play/library.hpp"

#include <algorithm>

using namespace std::chrono_literals;

namespace {

// The classic parking scene runs at 50 ticks a second, and the car starts at y = 580.
struct Tools : testing::Test {
    TestApp app{testedGame(), onLevel(shippedLevel("00-classic"))};

    const Session& session() const { return *app.shownSession(); }
    int ticks() const { return app.attempt()->ticks(); }
    float y() const { return app.attempt()->status().position.y; }
    std::string method() const { return app.written().at(0).value; }
    std::string speed() const { return app.written().at(1).value; }

    void hold(Key key, Duration time)
    {
        app.handle({Input::Kind::pressed, key});
        pass(app, time);
        app.handle({Input::Kind::released, key});
    }
};

} // namespace

TEST_F(Tools, TabAndDigitsChooseTheMethodAndARetryKeepsIt)
{
    tap(app, {Key::tab});
    EXPECT_EQ(method(), "circles");
    tap(app, {Key::digit3, Key::digit9, Key::enter});
    EXPECT_EQ(method(), "rotated-boxes");
    tap(app, {Key::tab});
    EXPECT_EQ(method(), "upright-boxes");
}

TEST_F(Tools, OneTickUsesTheArrowsHeldAtThatMoment)
{
    tap(app, {Key::f6, Key::down});
    app.handle({Input::Kind::pressed, Key::up});
    pass(app, 1s);
    EXPECT_EQ(ticks(), 0);
    tap(app, {Key::f7, Key::f7});
    app.handle({Input::Kind::released, Key::up});
    tap(app, {Key::f7});
    EXPECT_EQ(ticks(), 3);
    EXPECT_EQ(y(), 570);
}

TEST_F(Tools, SlowMotionIsAFifthOfThePace)
{
    tap(app, {Key::f8});
    pass(app, 1s);
    EXPECT_EQ(ticks(), 10);
}

TEST_F(Tools, HoldingBackspaceRewindsAndPlayGoesOnFromThere)
{
    hold(Key::up, 1s);
    hold(Key::backspace, 600ms);
    EXPECT_EQ(ticks(), 50 - 1 - 30);
    EXPECT_EQ(y(), 580 - 19 * 5);
    hold(Key::down, 100ms);
    EXPECT_EQ(y(), 580 - 14 * 5);
}

TEST_F(Tools, RewindReachesBackAMinuteAndKeepsNoMore)
{
    pass(app, 200s);
    hold(Key::backspace, 70s);
    EXPECT_NEAR(ticks(), (200 - 60) * 50 - 26, 26); // the copies are about a second apart
}

TEST_F(Tools, RewindingKeepsTheMethodThatWasChosenSince)
{
    pass(app, 1s);
    tap(app, {Key::digit3});
    hold(Key::backspace, 500ms);
    EXPECT_EQ(method(), "rotated-boxes");
}

TEST_F(Tools, LosingFocusEndsARewind)
{
    pass(app, 1s);
    app.handle({Input::Kind::pressed, Key::backspace});
    app.handle({Input::Kind::focusLost});
    EXPECT_FALSE(session().rewinding());
}

TEST_F(Tools, AKnobTurnsByItsStepStopsAtItsEndAndResets)
{
    tap(app, {Key::f3, Key::right, Key::right});
    EXPECT_EQ(speed(), "5.4");
    hold(Key::left, 3s);
    EXPECT_EQ(speed(), "1");
    EXPECT_EQ(ticks(), 150); // the game went on, without the arrows
    EXPECT_EQ(app.attempt()->status().heading, 0);
    tap(app, {Key::space});
    EXPECT_EQ(speed(), "5");
    tap(app, {Key::right, Key::enter});
    hold(Key::up, 100ms);
    EXPECT_NEAR(y(), 580 - 5 * 5.2, 0.001);
}

TEST_F(Tools, TheXrayOfAFrozenGameShowsItsLastTick)
{
    hold(Key::up, 3s); // into the top edge
    app.handle({Input::Kind::pressed, Key::up});
    pass(app, 100ms);
    EXPECT_TRUE(session().stage().marks.all.empty());
    tap(app, {Key::f6, Key::f2});
    EXPECT_EQ(session().stage().marks.deciding.value().words,
              "the corner at (618, -4) is outside the level");
}

TEST_F(Tools, ShowMeFreezesOnTheFlawAndTabTakesTheSameKeysAgain)
{
    hold(Key::up, 200ms);
    tap(app, {Key::f4});
    pass(app, 10s);
    const int length = ticks();
    EXPECT_TRUE(session().frozen());
    EXPECT_TRUE(session().stage().marks.deciding.value().touched);
    EXPECT_EQ(session().caption(),
              readReplay(testedGame(), flawFile(testedGame(), "upright-boxes")).caption);

    tap(app, {Key::digit3});
    EXPECT_EQ(ticks(), 0);
    pass(app, 10s);
    EXPECT_EQ(ticks(), length);
    EXPECT_EQ(app.attempt()->status().hits, 0);

    tap(app, {Key::enter}); // back to the user's own game, as it was left
    EXPECT_EQ(y(), 530);
    EXPECT_EQ(method(), "upright-boxes");
    EXPECT_FALSE(session().aids().xray);
}

TEST_F(Tools, WhileFrozenANewMethodJudgesTheSameMove)
{
    tap(app, {Key::f4});
    pass(app, 10s);
    tap(app, {Key::backspace});
    app.handle({Input::Kind::pressed, Key::up}); // takes over from the scene's keys
    tap(app, {Key::f7});
    const int length = ticks();
    EXPECT_EQ(app.attempt()->status().hits, 1);
    tap(app, {Key::digit3});
    EXPECT_EQ(app.attempt()->status().hits, 0);
    EXPECT_EQ(ticks(), length);
}

TEST_F(Tools, CompareMarksTheFirstTickOnWhichTheyPartAndRewindingUnmarksIt)
{
    tap(app, {Key::f4, Key::f9});
    pass(app, 10s);
    const Comparison& comparison = session().comparison().value();
    EXPECT_TRUE(comparison.twin.attempt.onExactMethod());
    EXPECT_EQ(comparison.parting.value().tick, ticks()); // the scene ends on the flaw
    tap(app, {Key::backspace});
    EXPECT_FALSE(comparison.parting);
    EXPECT_EQ(comparison.twin.attempt.ticks(), ticks());
}

TEST_F(Tools, CompareStartsFromNowSharesKnobsAndSetsTheExactMethodAgainstTheFirst)
{
    hold(Key::up, 200ms);
    tap(app, {Key::digit3, Key::f9, Key::f3, Key::right, Key::f3});
    hold(Key::up, 200ms);
    const Comparison& comparison = session().comparison().value();
    EXPECT_EQ(comparison.twin.attempt.method(), 0U);
    EXPECT_NEAR(comparison.twin.attempt.status().position.y, 580 - 50 - 52, 0.001);
    EXPECT_FALSE(comparison.parting);
}

TEST_F(Tools, EveryToolIsInTheEscMenuAndWorksFromThere)
{
    tap(app, {Key::escape});
    std::vector<Item> items = app.find<Menu>()->items;
    EXPECT_LE(items.size(), 9U);
    tap(app, {Key::up, Key::up, Key::right});
    items.insert(items.end(), app.find<Menu>()->items.begin(), app.find<Menu>()->items.end());
    for (const auto& offered : app.whole().offered) {
        const std::string label = offered.first == &command::mute ? "Volume" : offered.first->label;
        const bool isListed = std::any_of(items.begin(), items.end(),
                                          [&](const Item& item) { return item.label == label; });
        EXPECT_EQ(isListed, offered.first != &command::nextLevel) << label;
    }
    tap(app, {Key::escape});
    pass(app, 3s);
    tap(app,
        {Key::escape, Key::up, Key::up, Key::right, Key::down, Key::down, Key::right}); // Rewind
    EXPECT_EQ(ticks(), 50);
}

TEST_F(Tools, AChangeAtTheFarEndOfTheHistoryStaysInTheRecording)
{
    // The change is made where a copy is kept, and the history moves on over it.
    for (int wait = 3000; wait < 3060; wait += 5) {
        Attempt attempt =
            play({objectXml("start", {400, 400}), true, {}, propertyXml("pace", "50")},
                 "- 25, set speed 9, - " + std::to_string(wait));
        attempt.rewindTo(0);
        writeReplay(testedGame(), scratchPath("far.toml"), attempt.recording());
        const bool recorded =
            readFile(scratchPath("far.toml")).find("set speed 9") != std::string::npos;
        EXPECT_EQ(attempt.settings().knobs.at(0) == 9, recorded) << wait;
    }
}

TEST_F(Tools, AComparisonStartedWhileFrozenJudgesTheSameMoveBothWays)
{
    tap(app, {Key::f4});
    pass(app, 10s);
    tap(app, {Key::backspace});
    app.handle({Input::Kind::pressed, Key::up});
    tap(app, {Key::f7, Key::f9});
    EXPECT_EQ(session().comparison().value().parting.value().tick, ticks());
}

TEST_F(Tools, ACaptionIsShownOnlyWhileItIsTrue)
{
    tap(app, {Key::f4, Key::f3, Key::left, Key::f3});
    pass(app, 10s);
    EXPECT_EQ(session().caption(), "The same keys, with speed 1.8");
    tap(app, {Key::f7});
    EXPECT_FALSE(session().isScene());
    tap(app, {Key::backspace});
    EXPECT_TRUE(session().isScene());
}

TEST(PupilsTuning, TheToolsWorkWithANumberOutsideItsKnobsRange)
{
    Game game = testedGame();
    game.knobs.at(0).highest = 2; // the classic speed is 5
    TestApp app(game, onLevel(shippedLevel("00-classic")));
    tap(app, {Key::f9, Key::up});
    pass(app, 200ms);
    tap(app, {Key::f6, Key::tab, Key::backspace});
    EXPECT_EQ(app.shownSession()->comparison().value().twin.attempt.status().position.y, 575);
}

TEST(History, AnyTickOfTheLastMinuteComesBackAsItWasWithItsChanges)
{
    Attempt attempt = playLevel(shippedLevel("00-classic"), "");
    RandomKeys keys(5);
    std::vector<std::string> reports{reportOf(attempt)};
    for (int tick = 1; tick <= 600; ++tick) {
        if (tick % 13 == 1) { // which at this pace is where each copy is kept
            attempt.change(
                parsed(testedGame(), {{"turn-rate", std::to_string(1 + tick % 9), "test"}}));
        }
        Report unseen;
        attempt.play(keys.next(), unseen);
        reports.push_back(reportOf(attempt));
    }
    for (int tick = 600; tick >= 0; tick -= 7) {
        attempt.rewindTo(tick);
        ASSERT_EQ(reportOf(attempt), reports.at(tick));
    }
}
