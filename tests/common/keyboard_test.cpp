#include "screen/keyboard.hpp"

#include <gtest/gtest.h>

using namespace hittest;

TEST(Keyboard, AHeldKeyActsOnEveryTickAndNotAfter)
{
    Keyboard keyboard(Key::none);
    keyboard.press(Key::left);
    EXPECT_TRUE(keyboard.take().left);
    EXPECT_TRUE(keyboard.take().left);
    keyboard.release(Key::left);
    EXPECT_EQ(keyboard.take(), Keys{});
}

TEST(Keyboard, SpaceStandsInOnlyForTheArrowThatFires)
{
    Keyboard firing(Key::down);
    firing.press(Key::space);
    EXPECT_EQ(firing.take(), Keys{.down = true});

    Keyboard plain(Key::none);
    plain.press(Key::space);
    EXPECT_EQ(plain.take(), Keys{});
}
