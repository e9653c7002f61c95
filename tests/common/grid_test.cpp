#include "collision/grid.hpp"

#include "collision/overlap.hpp"
#include "game/random.hpp"

#include <gtest/gtest.h>

#include <algorithm>

namespace {

// Some are outside the grid's area, and a hundred are in one heap.
std::vector<Circle> scatter(Random& random, Grid& grid, float smallestCell)
{
    std::vector<Circle> circles(1500);
    grid.clear();
    for (std::size_t i = 0; i < circles.size(); ++i) {
        const float spread = i < 100 ? 5 : 320;
        circles[i] = {{random.between(-spread, spread), random.between(-spread, spread)},
                      random.between(0, 9)};
        grid.add(circles[i]);
    }
    grid.sortInto({-300, -300, 300, 300}, smallestCell);
    return circles;
}

} // namespace

TEST(Grid, ItFindsEveryOverlappingPairOnceWhateverItsCells)
{
    Random random(3);
    Grid grid;
    for (const float smallestCell : {1.0F, 50.0F, 400.0F, 9000.0F}) {
        const std::vector<Circle> circles = scatter(random, grid, smallestCell);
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
    }
    EXPECT_EQ(grid.tests(), 1500 * 1499 / 2); // the last had one cell
}

TEST(Grid, ItFindsCirclesThatHaveMovedOrGrownWithFewTests)
{
    Random random(4);
    Grid grid;
    std::vector<Circle> circles = scatter(random, grid, 1);
    for (std::size_t trial = 0; trial < 500; ++trial) {
        Circle& moved = circles[3 * trial];
        moved = {moved.centre + Vec2{random.between(-15, 15), random.between(-15, 15)},
                 random.between(0, 14)};
        grid.move(3 * trial, moved);

        const Circle probe{{random.between(-330, 330), random.between(-330, 330)},
                           random.between(0, 30)};
        std::vector<std::size_t> expected;
        for (std::size_t i = 0; i < circles.size(); ++i) {
            if (overlaps(probe, circles[i])) {
                expected.push_back(i);
            }
        }
        const std::span<const std::size_t> answer = grid.overlapping(probe);
        std::vector<std::size_t> found(answer.begin(), answer.end());
        std::sort(found.begin(), found.end());
        ASSERT_EQ(found, expected);
    }
    EXPECT_LT(grid.tests(), 500 * 1500 / 10);
}
