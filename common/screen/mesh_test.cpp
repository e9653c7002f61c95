#include "screen/mesh.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>

TEST(Mesh, AConcaveShapeIsCoveredExactlyOnceEitherWayRound)
{
    Polygon cup{{0, 0}, {10, 0}, {10, 20}, {20, 20}, {20, 0}, {30, 0}, {30, 30}, {0, 30}};
    for (int winding = 0; winding < 2; ++winding) {
        Mesh mesh;
        addFill(mesh, cup, palette::white, 0);
        float area = 0;
        for (std::size_t i = 0; i < mesh.size(); i += 3) {
            area += std::abs(
                signedArea({mesh[i].position, mesh[i + 1].position, mesh[i + 2].position}));
        }
        EXPECT_EQ(area, 30 * 30 - 10 * 20);
        std::reverse(cup.begin(), cup.end());
    }
}
