#include "collision/mask.hpp"

#include <gtest/gtest.h>

TEST(Mask, EverythingOutsideIsSolid)
{
    const Mask mask(4, 3);
    EXPECT_FALSE(mask.solid(3, 2));
    EXPECT_TRUE(mask.solid(4, 2));
    EXPECT_TRUE(mask.solid(Vec2{-0.1F, 1}));
}

TEST(Mask, AShapeMustCoverPartOfAPixelToTouchIt)
{
    Mask mask(40, 40);
    mask.fill(23, 24); // its nearest corner is 5 from (20, 20)
    EXPECT_FALSE(solidUnder(mask, Circle{{20, 20}, 5}));
    EXPECT_EQ(solidUnder(mask, Circle{{20, 20}, 5.1F}), (Vec2{23.5F, 24.5F}));
    EXPECT_FALSE(solidUnder(mask, Rect{10, 10, 23, 30}));
    EXPECT_TRUE(solidUnder(mask, Rect{10, 10, 23.1F, 30}));
}

TEST(Mask, APathCannotSlipThroughADiagonalLine)
{
    Mask mask(20, 20);
    for (int i = 0; i < 20; ++i) {
        mask.fill(i, 19 - i);
    }
    EXPECT_TRUE(solidAlong(mask, {{2.5F, 2.5F}, {17.5F, 17.5F}}));
    EXPECT_FALSE(solidAlong(mask, {{2.5F, 2.5F}, {8.5F, 8.5F}}));
}
