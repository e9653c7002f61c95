#include "collision/grid.hpp"

#include "collision/overlap.hpp"
#include "game/random.hpp"

#include <gtest/gtest.h>

#include <algorithm>

using namespace hittest;

namespace {

constexpr Rect area{-300, -300, 300, 300};

// Some are outside the grid's area, and a hundred are in one heap.
std::vector<Circle> scatter(Random& random)
{
    std::vector<Circle> circles(1500);
    for (std::size_t i = 0; i < circles.size(); ++i) {
        const float spread = i < 100 ? 5 : 320;
        circles[i] = {{random.between(-spread, spread), random.between(-spread, spread)},
                      random.between(0, 9)};
    }
    return circles;
}

} // namespace

TEST(Grid, ItFindsEveryOverlappingPairOnceWhateverItsCells)
{
    Random random(3);
    int tests = 0;
    for (const float smallestCell : {1.0F, 50.0F, 400.0F, 9000.0F}) {
        const std::vector<Circle> circles = scatter(random);
        Grid grid(circles, area, smallestCell);
        std::vector<std::pair<std::size_t, std::size_t>> expected;
        for (std::size_t i = 0; i < circles.size(); ++i) {
            for (std::size_t j = i + 1; j < circles.size(); ++j) {
                if (overlaps(circles[i], circles[j])) {
                    expected.emplace_back(i, j);
                }
            }
        }
        std::vector<std::pair<std::size_t, std::size_t>> found;
        for (const Pair pair : grid.overlappingPairs()) {
            found.emplace_back(pair.first, pair.second);
        }
        std::sort(found.begin(), found.end());
        EXPECT_EQ(found, expected);
        EXPECT_GT(found.size(), 4000U);
        tests = grid.tests;
    }
    EXPECT_EQ(tests, 1500 * 1499 / 2); // the last had one cell
}

TEST(Grid, TheCirclesNearARectangleAreFewAndIncludeEveryCentreInIt)
{
    Random random(4);
    const std::vector<Circle> circles = scatter(random);
    const Grid grid(circles, area, 1);
    std::size_t total = 0;
    for (int trial = 0; trial < 500; ++trial) {
        const Rect rect = rectAround({random.between(-330, 330), random.between(-330, 330)},
                                     {random.between(0, 60), random.between(0, 60)});
        const std::vector<std::size_t> found = grid.circlesNear(rect);
        total += found.size();
        for (std::size_t i = 0; i < circles.size(); ++i) {
            if (contains(rect, circles[i].centre)) {
                ASSERT_EQ(std::count(found.begin(), found.end(), i), 1);
            }
        }
    }
    EXPECT_LT(total, 500U * 1500 / 10);
}
