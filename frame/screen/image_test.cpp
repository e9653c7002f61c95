#include "screen/image.hpp"

#include <gtest/gtest.h>

using namespace hittest_frame;

TEST(Image, HalvingTakesTheMeanOfFourAndKeepsAnOddEdge)
{
    const Colour clear{0, 0, 0, 0};
    const Image half =
        halved({3, 2, {{200, 100, 40}, clear, palette::red, clear, clear, palette::red}});
    EXPECT_EQ(sizeOf(areaOf(half)), (Vec2{2, 1}));
    EXPECT_EQ(half.pixels, (std::vector<Colour>{{50, 25, 10, 63}, palette::red}));
}
