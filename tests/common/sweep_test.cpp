#include "collision/sweep.hpp"

#include <gtest/gtest.h>

using namespace hittest;

TEST(Sweep, ACircleStopsWhenTheRadiiMeet)
{
    // 3 across and 4 along is 5 apart, so the first 6 of the 20 pixels are free.
    const std::optional<Hit> hit = sweep({{0, 0}, 2}, {20, 0}, Circle{{10, 3}, 3});
    ASSERT_TRUE(hit);
    EXPECT_NEAR(hit->time, 0.3, 1e-6);
    EXPECT_NEAR(distance(hit->normal, {-0.8F, -0.6F}), 0, 1e-6);
}

TEST(Sweep, NoMoveIsFastEnoughToJumpAWall)
{
    const std::optional<Hit> hit = sweep({{0, 0}, 1}, {1000, 0}, Segment{{11, -5}, {11, 5}});
    ASSERT_TRUE(hit);
    EXPECT_NEAR(hit->time, 0.01, 1e-7);
    EXPECT_EQ(hit->normal, (Vec2{-1, 0}));
}

TEST(Sweep, TheEndOfAWallCanBeHitAndMissed)
{
    EXPECT_TRUE(sweep({{0, 0}, 5}, {20, 0}, Segment{{10, 4}, {10, 50}}));
    EXPECT_FALSE(sweep({{0, 0}, 5}, {20, 0}, Segment{{10, 6}, {10, 50}}));
}

TEST(Sweep, AnOverlappingCircleCanLeaveButNotGoDeeper)
{
    EXPECT_FALSE(sweep({{0, 0}, 5}, {-1, 0}, Circle{{6, 0}, 5}));
    EXPECT_EQ(sweep({{0, 0}, 5}, {1, 0}, Circle{{6, 0}, 5}).value().time, 0);
    EXPECT_FALSE(sweep({{0, 0}, 5}, {-1, 0}, Segment{{3, -9}, {3, 9}}));
    EXPECT_EQ(sweep({{0, 0}, 5}, {1, 0}, Segment{{3, -9}, {3, 9}}).value().time, 0);
}
