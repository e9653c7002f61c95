#include "screen/mesh.hpp"

#include "screen/outlines.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>

using namespace hittest_frame;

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

TEST(Mesh, AThinnedCurveHasFewerPointsAndKeepsItsShapeAndCorners)
{
    const Polygon whole = rounded(Rect{0, 0, 400, 60}, 30);
    Polygon notched = whole;
    notched.insert(notched.end(), {{-5, 30}, {-5, 29.5F}});
    for (const Polygon& outline : {whole, notched, ring({{}, 3})}) {
        const Polygon fewer = thinned(outline, 0.4F);
        EXPECT_LT(fewer.size(), outline.size());
        for (const Vec2 point : outline) {
            EXPECT_LE(distance(point, nearestOnOutline(fewer, point)), 0.5F);
        }
    }
}
