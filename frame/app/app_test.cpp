// The stack of screens, with the card that docs/architecture.md adds to it.

#include "support/exercising.hpp"

#include "widgets/widgets.hpp"

using namespace std::chrono_literals;

namespace {

class AboutCard : public Screen {
public:
    explicit AboutCard(App& app) : Screen(app, Layer::card) {}

    void press(Key key) override
    {
        if (key == Key::escape || key == Key::rightClick || isEnter(key)) {
            app.close(*this);
        }
    }

    void draw(Canvas& canvas) override
    {
        const Action close = [this] { app.close(*this); };
        Rect room = openCard(canvas, app.pointer, "About", {500, 110}, palette::white, close);
        drawFitted(canvas, app.game.about.controls, takeRow(room, 60), 24, palette::mist);
        drawButton(canvas, app.pointer, {"Close", close}, takeRow(room, 44));
    }
};

} // namespace

TEST(Stack, ANewCardOpensFromAMenuPausesPlayAndLetsItsShortcutsThrough)
{
    TestApp app(testedGame(), onLevel("00-classic"));
    tap(app, {Key::escape});
    std::vector<Item>& items = app.find<Menu>()->items;
    items.push_back({"About", [&app] { app.open(std::make_shared<AboutCard>(app)); }});
    tap(app, {Key::up, Key::enter, Key::up, Key::f12});
    pass(app, 1s);
    EXPECT_NE(app.find<AboutCard>(), nullptr);
    EXPECT_EQ(app.find<MenuCard>(), nullptr);
    EXPECT_TRUE(app.wantsScreenshot);
    EXPECT_FALSE(app.needs().frames);
    EXPECT_EQ(app.attempt()->ticks(), 0);

    tap(app, {Key::enter});
    pass(app, 100ms);
    EXPECT_EQ(app.attempt()->ticks(), 5);
    EXPECT_EQ(app.attempt()->status().speed, 0);
}

TEST(Stack, AKeyThatIsLetGoUnderAnotherScreenIsLetGo)
{
    TestApp app(testedGame(), onLevel("00-classic"));
    app.handle({Input::Kind::pressed, Key::up});
    pass(app, 100ms);
    openBoard(app);
    app.handle({Input::Kind::released, Key::up});
    tap(app, {Key::escape});
    pass(app, 100ms);
    EXPECT_EQ(app.attempt()->status().position.y, 580 - 5 * 5);
}
