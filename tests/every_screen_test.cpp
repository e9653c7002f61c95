// Draws every screen of a game, so that the sanitizers see the drawing code too. This file is
// linked into each game's tests. It needs a display, which tests/window/every-screen.sh gives it.

#include "support/exercising.hpp"

#include "play/library.hpp"
#include "screen/display.hpp"
#include "screen/image.hpp"
#include "screen/painter.hpp"
#include "widgets/widgets.hpp"

using namespace std::chrono_literals;

namespace {

class EveryScreen : public testing::Test {
protected:
    void SetUp() override
    {
        try {
            display.emplace();
        } catch (const std::runtime_error& error) {
            GTEST_SKIP() << error.what();
        }
        painter = std::make_unique<Painter>(testedGame().about.name);
    }

    void TearDown() override { remove_all(ownLevelFolder(testedGame())); }

    // A small picture is quick to make, and the same code draws it. It is drawn twice, as the
    // scenery that is kept can differ from the first by a shade.
    std::vector<Colour> pictureOf(TestApp& app)
    {
        const Drawing drawing = [&](Canvas& canvas) { app.draw(canvas); };
        painter->photograph({320, 180}, drawing);
        return painter->photograph({320, 180}, drawing).pixels;
    }

    // Passes if the screen differs from the one that was drawn before.
    bool showsSomethingNew(TestApp& app)
    {
        const std::vector<Colour> picture = pictureOf(app);
        const Screen& top = app.top();
        screens += typeid(top).name();
        return std::exchange(last, picture) != picture;
    }

    // No time passes, so on a level where things move it is still the key that makes the change.
    void tour(TestApp& app, const std::vector<Key>& keys)
    {
        for (const Key key : keys) {
            tap(app, {key});
            app.advance({});
            EXPECT_TRUE(showsSomethingNew(app)) << "after key " << static_cast<int>(key);
        }
    }

    bool lookAlike(const Drawing& one, const Drawing& other)
    {
        return painter->photograph({99, 99}, one).pixels ==
               painter->photograph({99, 99}, other).pixels;
    }

    std::optional<DisplayCheck> display;
    std::unique_ptr<Painter> painter;
    std::vector<Colour> last;
    std::string screens; // the names of their classes
};

Options solutionTo(const Path& level)
{
    Options options;
    options.replay = toText(solutionFile(level));
    return options;
}

} // namespace

TEST_F(EveryScreen, TheMenusPanelsAndTools)
{
    TestApp app(testedGame(), {.screenshot = "menu.png"}); // which has all the previews at once
    tour(app, {Key::none, Key::f1, Key::escape, Key::escape, Key::escape, Key::enter});
    app.handle({Input::Kind::pressed, Key::up});
    pass(app, 1500ms);
    app.handle({Input::Kind::focusLost});
    tour(app, {Key::none,  Key::enter, Key::f1,     Key::escape, Key::f3, Key::down,
               Key::f3,    Key::f2,    Key::digit0, Key::digit1, Key::f9, Key::f2,
               Key::f9,    Key::f8,    Key::f6,     Key::escape, Key::up, Key::up,
               Key::enter, Key::up,    Key::up,     Key::enter});
    openError(app, "A sentence.");
    EXPECT_TRUE(showsSomethingNew(app));
    for (const char* const type :
         {"LevelMenu", "PlayScreen", "KnobPanel", "PausedCard", "EscMenu", "MenuCard"}) {
        EXPECT_NE(screens.find(type), std::string::npos) << type;
    }
    EXPECT_EQ(toPath(app.attempt()->level().file).parent_path(), ownLevelFolder(testedGame()));
}

TEST_F(EveryScreen, EachLevelInPlayAndUnderTheXray)
{
    for (const Path& level : shippedLevels(testedGame())) {
        TestApp app(testedGame(), exists(solutionFile(level)) ? solutionTo(level) : onLevel(level));
        pass(app, 2s);
        tour(app, {Key::none, Key::f2});
    }
}

TEST_F(EveryScreen, TheResultOfAWin)
{
    TestApp app(testedGame(),
                onLevel(sampleLevels().at(testedGame().about.name == "asteroids" ? 0 : 1)));
    playByHand(app);
    tour(app, {Key::none});
    pass(app, 4s);
    EXPECT_TRUE(showsSomethingNew(app));
    EXPECT_TRUE(app.shows("ResultCard"));
}

TEST_F(EveryScreen, EachFlawSceneAndEachMethodsBoard)
{
    const std::vector<MethodInfo>& methods = testedGame().methods;
    Options options = onLevel(sampleLevels().front());
    for (const MethodInfo& method : methods) {
        options.settings = parsed(testedGame(), {{"method", method.name, ""}});
        options.board = false;
        TestApp scene(testedGame(), options);
        tap(scene, {Key::f4});
        scene.find<SessionScreen>()->skipToEnd();
        tour(scene, {Key::none});

        options.board = true;
        TestApp board(testedGame(), options);
        tour(board, {Key::none});
    }
    TestApp board(testedGame(), options);
    tour(board, {Key::digit1, Key::f4, Key::digit0, Key::f1, Key::escape});
}

TEST_F(EveryScreen, EachWayToPlay)
{
    for (const Mode& mode : testedGame().about.modes) {
        Options options = onLevel(sampleLevels().at(1));
        options.settings = parsed(testedGame(), mode.settings);
        TestApp app(testedGame(), options);
        tap(app, {Key::up});
        pass(app, 2s);
        tour(app, {Key::none, Key::f2});
    }
}

TEST_F(EveryScreen, PlayMovesBetweenTwoTicksButTheXrayDoesNot)
{
    for (const bool xray : {false, true}) {
        Options options = solutionTo(sampleLevels().at(sampleLevels().size() - 2));
        options.xray = xray;
        Game game = testedGame();
        game.about.effects.clear(); // particles move by the clock
        TestApp app(game, options);
        pass(app, 2500ms);
        const int ticks = app.attempt()->ticks();
        const std::vector<Colour> first = pictureOf(app);
        app.advance(7ms);
        ASSERT_EQ(app.attempt()->ticks(), ticks);
        EXPECT_EQ(pictureOf(app) == first, xray);
    }
}

TEST_F(EveryScreen, WhatABeginnerDraws)
{
    const auto text = [](auto what) {
        return [=](Canvas& canvas) { canvas.text(what, {50, 50}, 20, palette::white); };
    };
    EXPECT_TRUE(lookAlike(text(1234567), text("1234567")));
    EXPECT_TRUE(lookAlike(text(0.1F), text("0.1")));
    EXPECT_TRUE(lookAlike(text(-0.001), text("0")));
    EXPECT_FALSE(lookAlike(text(1), text("2")));

    const auto filled = [](auto shape) {
        return [=](Canvas& canvas) { canvas.fill(shape, palette::white); };
    };
    const Circle ball{{50, 50}, 20};
    const Box bat{{50, 50}, {20, 60}, 30};
    EXPECT_TRUE(lookAlike(filled(ball), filled(ring(ball))));
    EXPECT_TRUE(lookAlike(filled(bat), filled(outlineOf(bat))));
    EXPECT_FALSE(lookAlike(filled(ball), filled(bat)));

    EXPECT_TRUE(refusalOf([&] {
                    painter->picture("teapot");
                }).starts_with("assets/" + testedGame().about.name + "/pictures/teapot.png: "));
}

TEST_F(EveryScreen, ALabelGivesWayToWhatIsUnderItAndToNothingElse)
{
    const auto labelOver = [](Circle thing) {
        return [=](Canvas& canvas) {
            Canvas labels = canvas.watching({thing}, canvas);
            drawLabel(labels, "Lap", {50, 20}, 20, palette::white, palette::red);
        };
    };
    const Drawing alone = [](Canvas& canvas) {
        drawLabel(canvas, "Lap", {50, 20}, 20, palette::white, palette::red);
    };
    EXPECT_TRUE(lookAlike(labelOver({{50, 80}, 20}), alone));
    EXPECT_FALSE(lookAlike(labelOver({{50, 40}, 20}), alone));
}
