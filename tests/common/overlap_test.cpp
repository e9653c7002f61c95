#include "collision/overlap.hpp"

#include <gtest/gtest.h>

using namespace hittest;

namespace {

// A cup, open at the top, whose hollow is from x = 10 to 20.
const Polygon cup{{0, 0}, {10, 0}, {10, 20}, {20, 20}, {20, 0}, {30, 0}, {30, 30}, {0, 30}};

} // namespace

TEST(Overlap, ShapesThatJustTouchDoNotOverlap)
{
    EXPECT_FALSE(overlaps(Circle{{0, 0}, 2}, Circle{{3, 4}, 3}));
    EXPECT_TRUE(overlaps(Circle{{0, 0}, 2.01F}, Circle{{3, 4}, 3}));
    EXPECT_FALSE(overlaps(Rect{0, 0, 10, 10}, Rect{10, 0, 20, 10}));
    EXPECT_FALSE(overlaps(Box{{0, 0}, {10, 20}}, Box{{15, 0}, {10, 20}, 90}));
    EXPECT_TRUE(overlaps(Box{{0, 0}, {10, 20}}, Box{{14.99F, 0}, {10, 20}, 90}));
}

TEST(Overlap, ATurnedSquareReachesRootTwoFurther)
{
    const Box wall{{20, 0}, {10, 100}}; // its left side is at x = 15
    EXPECT_FALSE(overlaps(Box{{0.8F, 0}, {20, 20}, 45}, wall));
    EXPECT_TRUE(overlaps(Box{{0.9F, 0}, {20, 20}, 45}, wall)); // 0.9 + 14.142
}

TEST(Overlap, BoxesThatMakeACrossOverlapWithNoCornerInside)
{
    EXPECT_TRUE(overlaps(Box{{0, 0}, {2, 50}}, Box{{0, 0}, {2, 50}, 90}));
}

TEST(Overlap, TheHollowOfAConcaveShapeIsOutsideIt)
{
    EXPECT_FALSE(contains(cup, {15, 10}));
    EXPECT_TRUE(contains(cup, {5, 20})); // level with two corners
    EXPECT_FALSE(sharedPoint(cup, outlineOf(Rect{12, -5, 18, 18})));
    EXPECT_TRUE(sharedPoint(cup, outlineOf(Rect{12, -5, 18, 21})));
}

TEST(Overlap, OneShapeInsideAnotherOverlapsIt)
{
    const Polygon speck = outlineOf(Rect{2, 2, 4, 4});
    EXPECT_TRUE(sharedPoint(cup, speck));
    EXPECT_TRUE(sharedPoint(speck, cup));
    EXPECT_TRUE(overlaps(Circle{{5, 25}, 1}, cup));
    EXPECT_TRUE(overlaps(Circle{{0, 0}, 1}, Box{{0, 0}, {50, 50}, 30}));
}

TEST(Overlap, SegmentsCrossOnlyWithinTheirEnds)
{
    EXPECT_EQ(crossing({{0, 0}, {4, 4}}, {{0, 4}, {4, 0}}), (Vec2{2, 2}));
    EXPECT_FALSE(crossing({{0, 0}, {1, 1}}, {{0, 4}, {4, 0}}));
    EXPECT_FALSE(crossing({{0, 0}, {4, 0}}, {{0, 1}, {4, 1}}));
}
