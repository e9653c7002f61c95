// What is drawn between two ticks, with a modelled monitor.

#include "support/exercising.hpp"

using namespace std::chrono_literals;

namespace {

// The classic car drives up the screen at a steady 5 pixels a tick.
Options steadyCar(int pace)
{
    return onLevel(saveLevel(
        {objectXml("start", {400, 550}), true, {}, propertyXml("pace", std::to_string(pace))}));
}

float drawnAt(const TestApp& app)
{
    return worldShown(app.shownSession()->stage())->status().position.y;
}

} // namespace

TEST(Motion, ASteadyCarIsDrawnTheSameDistanceFurtherInEveryFrameAtAnyRate)
{
    for (const int pace : {50, 60}) {
        for (const int rate : {50, 60, 75, 144, 240}) {
            TestApp app(testedGame(), steadyCar(pace));
            app.handle({Input::Kind::pressed, Key::up});
            pass(app, 100ms);
            const float each = 5 * static_cast<float>(pace) / static_cast<float>(rate);
            for (int frame = 0; frame < rate; ++frame) {
                const float before = drawnAt(app);
                app.advance(Duration(1s) / rate);
                ASSERT_NEAR(before - drawnAt(app), each, 0.01 * each) << pace << ' ' << rate;
            }
        }
    }
}

TEST(Motion, FreezingSingleTicksAndRewindingShowTrueTicks)
{
    for (const Key key : {Key::f6, Key::f7, Key::backspace}) {
        TestApp app(testedGame(), steadyCar(60));
        app.handle({Input::Kind::pressed, Key::up});
        pass(app, 1s);
        EXPECT_NE(drawnAt(app), app.attempt()->status().position.y);
        app.handle({Input::Kind::pressed, key});
        for (int frame = 0; frame < 20; ++frame) {
            app.advance(7ms);
            ASSERT_EQ(drawnAt(app), app.attempt()->status().position.y);
        }
    }
}

TEST(Motion, ThawingNeverDrawsTheCarFurtherBack)
{
    TestApp app(testedGame(), steadyCar(60));
    app.handle({Input::Kind::pressed, Key::up});
    for (int frame = 0; frame < 200; ++frame) {
        const float before = drawnAt(app);
        tap(app, {frame % 11 == 0 ? Key::f6 : Key::none});
        app.advance(4ms);
        ASSERT_LE(drawnAt(app), before);
    }
}
