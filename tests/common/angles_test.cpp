#include "collision/angles.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <numbers>

using namespace hittest;

TEST(Angles, SineAndCosineAgreeWithTheCLibrary)
{
    for (int tenths = -7200; tenths <= 7200; tenths += 7) {
        const float degrees = static_cast<float>(tenths) / 10;
        const double radians = degrees * std::numbers::pi / 180;
        ASSERT_NEAR(sine(degrees), std::sin(radians), 1e-7) << degrees;
        ASSERT_NEAR(cosine(degrees), std::cos(radians), 1e-7) << degrees;
    }
}

TEST(Angles, TheFourMainHeadingsAreExact)
{
    EXPECT_EQ(forward(0), (Vec2{0, -1}));
    EXPECT_EQ(forward(90), (Vec2{1, 0}));
    EXPECT_EQ(forward(180), (Vec2{0, 1}));
    EXPECT_EQ(forward(270), (Vec2{-1, 0}));
}

TEST(Angles, HeadingOfUndoesForward)
{
    for (int tenths = 0; tenths < 3600; ++tenths) {
        const float heading = static_cast<float>(tenths) / 10;
        ASSERT_NEAR(turnBetween(heading, headingOf(forward(heading) * 37)), 0, 1e-4) << heading;
    }
    EXPECT_EQ(headingOf({}), 0);
}

TEST(Angles, AWrappedHeadingIsNever360)
{
    EXPECT_EQ(wrapped(-90), 270);
    EXPECT_EQ(wrapped(720), 0);
    EXPECT_EQ(wrapped(-1e-9F), 0);
}
