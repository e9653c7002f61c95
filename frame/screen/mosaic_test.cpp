#include "screen/mosaic.hpp"

#include "game/random.hpp"

#include <gtest/gtest.h>

#include <algorithm>

using namespace hittest;

TEST(Mosaic, ItsPiecesCoverEachPixelOnceAndPlainOnesKeepWithinTheTolerance)
{
    Image image{333, 101, {}}; // a gentle gradient with a few specks
    Random random(1);
    for (int i = 0; i < image.width * image.height; ++i) {
        const auto shade = static_cast<std::uint8_t>(i % image.width / 8);
        image.pixels.push_back(random.between(0, 1) < 0.0003F ? palette::red : Colour{9, shade, 9});
    }
    std::vector<int> covered(image.pixels.size());
    std::size_t plainPixels = 0;
    for (const auto& [place, plain] : Mosaic(image).pieces(2)) {
        for (int y = static_cast<int>(place.top); y < static_cast<int>(place.bottom); ++y) {
            for (int x = static_cast<int>(place.left); x < static_cast<int>(place.right); ++x) {
                const Colour pixel = image.pixels.at(y * image.width + x);
                ++covered.at(y * image.width + x);
                plainPixels += plain ? 1 : 0;
                ASSERT_LE(std::abs(plain.value_or(pixel).green - pixel.green), 2);
                ASSERT_EQ(plain.value_or(pixel).red, pixel.red);
            }
        }
    }
    EXPECT_EQ(covered, std::vector<int>(covered.size(), 1));
    EXPECT_GT(plainPixels, covered.size() * 9 / 10);
}
