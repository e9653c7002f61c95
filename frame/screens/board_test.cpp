// The board, the knob panel and the Esc menu, with parking as the game.

#include "support/exercising.hpp"

using namespace std::chrono_literals;

namespace {

std::string speedOf(const TestApp& app) { return app.written().at(1).value; }

} // namespace

// Turned by 45 degrees, a square of 20 reaches 14.1 each way, and so its upright box overlaps a
// square of 20 up to 24.1 away on each axis. Its side does so only while across + down < 34.1.
TEST(Board, TheMistakesOfUprightBoxesAreTheCornersThatArithmeticGives)
{
    const Board board{
        {100, 100}, {"", Form::box, {{}, {20, 20}, 45}}, {"", Form::box, {{50, 50}, {20, 20}}}};
    const MistakeMap map(testedGame(), board, 0, 1);
    for (int y = 0; y <= 100; ++y) {
        for (int x = 0; x <= 100; ++x) {
            const int across = std::abs(x - 50);
            const int down = std::abs(y - 50);
            const bool inThinAir = across <= 24 && down <= 24 && across + down > 34;
            ASSERT_EQ(map.at(x, y), inThinAir ? Mistake::falseHit : Mistake::none) << x << ' ' << y;
        }
    }
}

TEST(Board, TheMapFollowsATurnWhileTheKeyIsStillHeld)
{
    TestApp app(testedGame(), {.board = true});
    tap(app, {Key::f4, Key::space, Key::left, Key::left, Key::left, Key::left, Key::left, Key::left,
              Key::left});
    pass(app, 100ms);
    EXPECT_EQ(app.find<BoardScreen>()->shapes().mover.box.heading, 5);
    EXPECT_TRUE(app.find<BoardScreen>()->mistakes().value().has(Mistake::falseHit));
    app.handle({Input::Kind::pressed, Key::left});
    pass(app, 100ms);
    EXPECT_FALSE(
        app.find<BoardScreen>()->mistakes().value().has(Mistake::falseHit)); // both are upright
}

TEST(Board, ItOpensFromTheEscMenuAndTheGameWaitsBehindIt)
{
    TestApp app(testedGame(), onLevel("01-first-bay"));
    tap(app, {Key::digit2, Key::escape, Key::up, Key::up, Key::right, Key::right});
    ASSERT_NE(app.find<BoardScreen>(), nullptr);
    EXPECT_EQ(app.find<BoardScreen>()->method(), 1U);
    tap(app, {Key::tab, Key::up, Key::backspace, Key::f6});
    pass(app, 1s);
    tap(app, {Key::escape});
    pass(app, 100ms);
    EXPECT_EQ(app.attempt()->method(), 1U);
    EXPECT_EQ(app.attempt()->ticks(), 6);
    EXPECT_EQ(app.attempt()->status().speed, 0);
}

TEST(Board, AStrokeLeavesNoGapAndRubbingOutUndoesIt)
{
    Board board = withTerrain(
        {.size = {20, 20}, .mover = {}, .land = {{{0, 19}, {20, 19}, {20, 20}, {0, 20}}}});
    paint(board, {{2.1F, 3.9F}, {15.9F, 8.2F}}, true);
    for (int x = 2; x <= 15; ++x) {
        EXPECT_TRUE(
            solidAlong(*board.terrain, {{static_cast<float>(x), 0}, {static_cast<float>(x), 12}}));
    }
    paint(board, {{2.1F, 3.9F}, {15.9F, 8.2F}}, false);
    EXPECT_EQ(board.terrain->solidBounds().top, 19);
    EXPECT_FALSE(board.terrain->solid(-1, 5));
}

TEST(Knobs, ATypedNumberSetsTheKnobAndNotTheMethod)
{
    TestApp app(testedGame(), onLevel("01-first-bay"));
    tap(app, {Key::f3, Key::digit1, Key::digit0, Key::point, Key::digit7, Key::backspace,
              Key::digit5, Key::enter});
    EXPECT_EQ(speedOf(app), "10.5");
    EXPECT_TRUE(app.attempt()->onExactMethod());
    EXPECT_TRUE(app.shows("KnobPanel"));

    tap(app,
        {Key::digit3, Key::digit0, Key::enter, Key::point, Key::enter, Key::digit2, Key::escape});
    EXPECT_EQ(speedOf(app), "10.5"); // too large, no number, and given up
    tap(app, {Key::digit2, Key::down, Key::enter});
    EXPECT_EQ(speedOf(app), "2");
    EXPECT_EQ(app.top().layer, Layer::whole);
}

TEST(EscMenu, TheVolumeAndTheThemeAreRemembered)
{
    const Path file = scratchPath("settings.toml");
    TestApp app(testedGame(), onLevel("01-first-bay"), file);
    tap(app, {Key::digit0, Key::escape, Key::down, Key::down, Key::down, Key::down, Key::left,
              Key::left, Key::left, Key::right});
    EXPECT_TRUE(app.shows("EscMenu"));
    EXPECT_EQ(readSaved(file).volume, 10); // a test's speaker is muted, which the slider shows as 0
    EXPECT_TRUE(readSaved(file).light);
}

TEST(Replay, WhereTheMouseAimedIsWrittenAndReadBack)
{
    const std::array<Keys, 2> aimed{
        {{.pointer = Vec2{-3, 200}}, {.up = true, .pointer = Vec2{7, 8}}}};
    Plan plan{"01"};
    plan.timeline.addToScript(aimed[0], 2);
    plan.timeline.addToScript(aimed[1], 1);
    writeReplay(testedGame(), scratchPath("aimed.toml"), plan);
    const Plan read = readReplay(testedGame(), scratchPath("aimed.toml"));
    EXPECT_EQ(read.timeline.keysAt(1), aimed[0]);
    EXPECT_EQ(read.timeline.keysAt(2), aimed[1]);
    const Path bad = scratchFile("bad.toml", "format = 2\ngame = 'parking'\nkeys = ['U 1 at 3 y']");
    EXPECT_TRUE(
        refusedWith([&] { readReplay(testedGame(), bad); }, {"bad.toml", "y must be a number"}));
}
