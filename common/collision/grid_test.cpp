#include "collision/grid.hpp"

#include "collision/overlap.hpp"
#include "game/random.hpp"

#include <gtest/gtest.h>

#include <algorithm>

TEST(Grid, ItFindsEveryPointInARectangleOnceAndFewOthers)
{
    Random random(3);
    std::vector<Vec2> points(2000);
    for (Vec2& point : points) {
        point = {random.between(-320, 320), random.between(-320, 320)}; // some are outside the grid
    }
    const Grid grid(points, {-300, -300, 300, 300}, 25);
    std::size_t inside = 0;
    std::size_t offered = 0;
    std::vector<std::size_t> found;
    for (int trial = 0; trial < 200; ++trial) {
        const Rect rect = rectAround({random.between(-330, 330), random.between(-330, 330)},
                                     {random.between(0, 150), random.between(0, 150)});
        grid.find(rect, found);
        offered += found.size();
        for (std::size_t i = 0; i < points.size(); ++i) {
            if (contains(rect, points[i])) {
                ++inside;
                ASSERT_EQ(std::count(found.begin(), found.end(), i), 1);
            }
        }
    }
    EXPECT_GT(inside, 1000U);
    EXPECT_LT(offered, 3 * inside);
}
