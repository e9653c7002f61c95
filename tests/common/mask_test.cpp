#include "collision/mask.hpp"

#include "collision/overlap.hpp"
#include "game/random.hpp"
#include "screen/outlines.hpp"

#include <gtest/gtest.h>

#include <cmath>

using namespace hittest;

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
    mask.fill(23, 24);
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

// Each answer is checked against every pixel of the mask in turn.
TEST(Mask, ItAgreesWithBruteForce)
{
    Random random(5);
    const auto somewhere = [&] { return Vec2{random.between(8, 24), random.between(8, 24)}; };
    int pathsBlocked = 0;
    for (int round = 0; round < 1500; ++round) {
        const Rect rect =
            rectAround(somewhere(), {random.between(0.1F, 9), random.between(0.1F, 9)});
        const Circle circle{somewhere(), random.between(0.1F, 7)};
        const Segment path{somewhere(), somewhere()};
        Mask mask(32, 32);
        bool underRect = false;
        bool onPath = false;
        std::vector<Vec2> underCircle;
        for (int pixel = 0; pixel < 32 * 32; ++pixel) {
            const int row = pixel / 32;
            const Vec2 middle{static_cast<float>(pixel % 32) + 0.5F,
                              static_cast<float>(row) + 0.5F};
            const float across = std::max(std::abs(circle.centre.x - middle.x) - 0.5F, 0.0F);
            const float down = std::max(std::abs(circle.centre.y - middle.y) - 0.5F, 0.0F);
            if (std::hypot(across, down) < circle.radius) {
                underCircle.push_back(middle);
            }
            if (random.between(0, 1) < 0.05F) {
                mask.fill(pixel % 32, row);
                const Rect square = rectAround(middle, {1, 1});
                underRect |= overlaps(rect, square);
                onPath |= contains(square, path.from);
                for (const Segment& side : sidesOf(square)) {
                    onPath |= crossing(path, side).has_value();
                }
            }
        }
        ASSERT_EQ(solidUnder(mask, rect).has_value(), underRect) << round;
        ASSERT_EQ(solidAlong(mask, path).has_value(), onPath) << round;
        ASSERT_EQ(pixelsUnder(circle), underCircle) << round;
        pathsBlocked += onPath ? 1 : 0;
    }
    EXPECT_NEAR(pathsBlocked, 750, 500);
}

TEST(Mask, PixelsAreFilledOnlyAsFarAsTheMaskReaches)
{
    Mask mask(10, 3);
    for (const int x : {-5, -1, 0, 1, 8, 9, 10, 50}) {
        mask.fill(x, 1);
        mask.fill(x, 3);
    }
    for (int at = 0; at < 30; ++at) {
        EXPECT_EQ(mask.solid(at % 10, at / 10), at == 10 || at == 11 || at == 18 || at == 19) << at;
    }
    EXPECT_EQ(sizeOf(mask.solidBounds()), (Vec2{10, 1}));
}
