#include "screen/events.hpp"

#include "support/exercising.hpp"

using namespace std::chrono_literals;

namespace {

using Inputs = std::vector<Input>;

Input pressOf(Key key) { return {Input::Kind::pressed, key}; }
Input releaseOf(Key key) { return {Input::Kind::released, key}; }

// As the window joins the two.
struct Pads {
    Inputs update(const std::vector<PadState>& states)
    {
        const PadKeys now = gamepads.read(states, twoPlayers);
        return inputsBetween(std::exchange(before, now), now);
    }

    Gamepads gamepads;
    PadKeys before;
    bool twoPlayers = false;
};

Pads pluggedIn()
{
    Pads pads;
    pads.update({{}});
    return pads;
}

} // namespace

TEST(Gamepad, AStickRestingAtFifteenPercentDoesNothing)
{
    EXPECT_EQ(pluggedIn().update({{0, {0.15F, -0.15F}}}), Inputs{});
}

TEST(Gamepad, TheStickAndThePadAreTheArrows)
{
    EXPECT_EQ(pluggedIn().update({{0, {0.7F, -0.7F}}}),
              (Inputs{pressOf(Key::up), pressOf(Key::right)}));
    EXPECT_EQ(pluggedIn().update({{0, {0, 0, -1, 1}}}),
              (Inputs{pressOf(Key::down), pressOf(Key::left)}));
}

TEST(Gamepad, AStickThatTremblesAtHalfWayPressesOnce)
{
    Pads pads = pluggedIn();
    EXPECT_EQ(pads.update({{0, {0.52F}}}), Inputs{pressOf(Key::right)});
    EXPECT_EQ(pads.update({{0, {0.48F}}}), Inputs{});
    EXPECT_EQ(pads.update({{0, {0.1F}}}), Inputs{releaseOf(Key::right)});
}

TEST(Gamepad, UnpluggingLetsGoAndPluggingInPressesNothing)
{
    Pads pads = pluggedIn();
    pads.update({{0, {1}, {0}}});
    EXPECT_EQ(pads.update({}), (Inputs{releaseOf(Key::right), releaseOf(Key::button)}));
    EXPECT_EQ(pads.update({{0, {-1, -1}}, {3}}),
              Inputs{}); // the first has its stick stuck in a corner
}

TEST(Gamepad, ItsButtonsWorkTheMenusAndTheMainOneDrives)
{
    TestApp app(testedGame(), {});
    Pads pads;
    const auto hold = [&](const std::set<unsigned>& buttons) {
        for (const Input input : pads.update({{0, {}, buttons}})) {
            app.handle(input);
        }
        pass(app, 100ms);
    };
    hold({0});
    ASSERT_NE(app.attempt(), nullptr);
    hold({});
    hold({0});
    EXPECT_GT(app.attempt()->status().speed, 0);
    for (unsigned button = 1; button < 16; ++button) {
        const int before = app.attempt()->ticks();
        hold({button == 9 ? 0 : button});
        EXPECT_GT(app.attempt()->ticks(), before) << button << " has paused or restarted the level";
    }
    hold({9});
    EXPECT_TRUE(app.shows("EscMenu"));
}

TEST(Gamepads, WithTwoPlayersTheLastPadIsTheSeconds)
{
    Pads pads;
    pads.twoPlayers = true;
    pads.update({{0}, {1}});
    const std::vector<Input> expected{{Input::Kind::pressed, Key::left},
                                      {Input::Kind::pressed, Key::w},
                                      {Input::Kind::pressed, Key::d}};
    EXPECT_EQ(pads.update({{0, {-1, 0, 0, 0}}, {1, {1, 0, 0, 0}, {0}}}), expected);
}

TEST(Gamepads, TheSecondStickDoesNotFlickerEither)
{
    Pads pads;
    pads.twoPlayers = true;
    pads.update({{0}, {1}});
    EXPECT_EQ(pads.update({{0}, {1, {0.52F}}}), Inputs{pressOf(Key::d)});
    EXPECT_EQ(pads.update({{0}, {1, {0.48F}}}), Inputs{});
}
