#include "collision/grid.hpp"

#include "collision/overlap.hpp"
#include "game/random.hpp"

#include <gtest/gtest.h>

#include <algorithm>

TEST(Grid, ItFindsEveryOverlappingPairOnceAndFewOthers)
{
    Random random(3);
    std::vector<Rect> bounds(400);
    for (Rect& rect : bounds) {
        rect = rectAround({random.between(-300, 300), random.between(-300, 300)},
                          {random.between(0, 70), random.between(0, 70)});
    }
    const std::vector<Pair> pairs = sortIntoGrid(bounds, 25).pairs;
    std::size_t overlapping = 0;
    for (std::size_t a = 0; a < bounds.size(); ++a) {
        for (std::size_t b = a + 1; b < bounds.size(); ++b) {
            if (overlaps(bounds[a], bounds[b])) {
                ++overlapping;
                ASSERT_EQ(std::count(pairs.begin(), pairs.end(), Pair{a, b}), 1);
            }
        }
    }
    EXPECT_GT(overlapping, 100U);
    EXPECT_LT(pairs.size(), 3 * overlapping);
}
