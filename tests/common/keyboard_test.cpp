#include "screen/keyboard.hpp"

#include <gtest/gtest.h>

using namespace hittest_frame;

TEST(Keyboard, AHeldKeyActsOnEveryTickAndNotAfter)
{
    Keyboard keyboard(Key::none);
    keyboard.press(Key::left);
    EXPECT_TRUE(keyboard.take().left);
    EXPECT_TRUE(keyboard.take().left);
    keyboard.hearRelease({Input::Kind::released, Key::left});
    EXPECT_EQ(keyboard.take(), Keys{});
}

TEST(Keyboard, SpaceStandsInOnlyForTheArrowThatFires)
{
    Keyboard firing(Key::down);
    firing.press(Key::space);
    EXPECT_EQ(firing.take(), Keys{.down = true});

    Keyboard deaf(Key::none);
    deaf.press(Key::space);
    EXPECT_EQ(deaf.take(), Keys{});

    Keyboard plain(Key::space);
    plain.press(Key::space);
    EXPECT_EQ(plain.take(), Keys{.space = true});
}

TEST(Keyboard, LettingGoOfSpaceDoesNotLetGoOfItsArrow)
{
    Keyboard keyboard(Key::down);
    keyboard.press(Key::down);
    keyboard.press(Key::space);
    keyboard.take();
    keyboard.hearRelease({Input::Kind::released, Key::space});
    EXPECT_TRUE(keyboard.take().down);
}

TEST(Keys, APressIsToldFromAHoldAndAQuickTapIsOnePress)
{
    HeldKeys held;
    held.press({.up = true, .space = true});
    held.release({.space = true});
    const Keys first = held.take();
    held.press({.w = true});
    const Keys second = held.take();
    EXPECT_EQ(first.without({}), (Keys{.up = true, .space = true}));
    EXPECT_EQ(second, (Keys{.up = true, .w = true}));
    EXPECT_EQ(second.without(first), Keys{.w = true});
    EXPECT_EQ(first.without(second), Keys{.space = true});
}
