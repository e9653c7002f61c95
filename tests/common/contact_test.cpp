#include "collision.hpp"

#include <gtest/gtest.h>

using namespace hittest;

namespace {

void expectContact(std::optional<Contact> found, float depth)
{
    ASSERT_TRUE(found);
    EXPECT_FLOAT_EQ(found->depth, depth);
    EXPECT_FLOAT_EQ(length(found->normal), 1);
}

} // namespace

TEST(Geometry, EqualCentresStillHaveAWayOut)
{
    expectContact(contact(Circle{{5, 5}, 2}, Circle{{5, 5}, 3}), 5);
    expectContact(contact(Box{{5, 5}, {4, 8}}, Box{{5, 5}, {4, 8}}), 4);
    EXPECT_FALSE(sweep({{5, 5}, 2}, {1, 0}, Circle{{5, 5}, 3})); // every move leads out
}

TEST(Geometry, ACentreOnASegmentLeavesItSideways)
{
    const std::optional<Contact> found = contact(Circle{{0, 5}, 2}, Segment{{0, 0}, {0, 10}});
    expectContact(found, 2);
    EXPECT_EQ(found.value().normal.y, 0);
}

TEST(Geometry, OneBoxInsideAnotherLeavesByTheNearestSide)
{
    const std::optional<Contact> found = contact(Box{{7, 0}, {2, 2}}, Box{{0, 0}, {20, 20}});
    expectContact(found, 4);
    EXPECT_EQ(found.value().normal, (Vec2{1, 0}));
}

TEST(Geometry, ParallelEdgesThatJustTouchAreNoContact)
{
    EXPECT_FALSE(contact(Box{{0, 0}, {4, 4}}, Box{{4, 1}, {4, 4}}));
    EXPECT_FALSE(contact(Circle{{0, 0}, 2}, Segment{{2, -9}, {2, 9}}));
    EXPECT_FALSE(sweep({{0, 0}, 2}, {0, 30}, Segment{{2, -9}, {2, 9}}));
}

TEST(Geometry, EdgesThatMeetShareAPointWhicheverWayTheyRun)
{
    EXPECT_EQ(sharedPoint(outlineOf(Rect{0, 0, 4, 4}), outlineOf(Rect{4, 1, 8, 3})).value().x, 4);
    EXPECT_EQ(sharedPoint(outlineOf(Rect{0, 0, 4, 4}), outlineOf(Rect{0, 4, 4, 8})).value().y, 4);
    EXPECT_TRUE(sharedPoint({{0, 0}, {4, 4}, {0, 4}}, {{0, 0}, {4, 0}, {4, 4}}));
    EXPECT_FALSE(sharedPoint(outlineOf(Rect{0, 0, 4, 4}), outlineOf(Rect{4.01F, 0, 8, 4})));
}

TEST(Geometry, ACentreAnywhereOnASegmentLeavesItSideways)
{
    for (int x = 0; x <= 100; ++x) {
        const Circle circle{{static_cast<float>(x), 0}, 10};
        EXPECT_EQ(std::abs(contact(circle, Segment{{0, 0}, {100, 0}}).value().normal.y), 1) << x;
        EXPECT_EQ(std::abs(contact(circle, Capsule{{0, 0}, {100, 0}, 1}).value().normal.y), 1) << x;
    }
}

// A cup, open at the top, whose hollow is from x = 10 to 20 and down to y = 20.
TEST(Geometry, AShallowContactWithAConcaveShapeIsTheShortest)
{
    const Polygon cup{{0, 0}, {10, 0}, {10, 20}, {20, 20}, {20, 0}, {30, 0}, {30, 30}, {0, 30}};
    const auto wayOut = [&](const AnyShape& shape) {
        const Contact found = contact(shape, cup).value();
        return found.normal * found.depth;
    };
    EXPECT_LT(distance(wayOut(Circle{{15, 19}, 2}), {0, -1}), 0.005);
    EXPECT_LT(distance(wayOut(Circle{{11, 19}, 2}), {1, -1}), 0.005); // in the corner
    EXPECT_LT(distance(wayOut(Circle{{8, 10}, 1}), {3, 0}), 0.005);   // wholly in the wall
    EXPECT_LT(distance(wayOut(shifted(cup, {29, 3})), {1, 0}), 0.005);
}

TEST(Geometry, APolygonWithNoCornersMeetsNothing)
{
    const Circle circle{{}, 5};
    EXPECT_FALSE(overlaps(circle, Polygon{}) || overlaps(Polygon{}, Polygon{}));
    EXPECT_FALSE(contact(Polygon{}, circle) || sweep(circle, {1, 1}, Polygon{}));
    EXPECT_FALSE(raycast({{-1, 0}, {1, 0}}, Polygon{}));
    EXPECT_EQ(gapBetween(circle, Polygon{}), INFINITY);
}

TEST(Geometry, ZeroSizesActAsPoints)
{
    expectContact(contact(Circle{{1, 0}, 0}, Circle{{0, 0}, 3}), 2);
    expectContact(contact(Circle{{0, 0}, 3}, Segment{{0, 0}, {0, 0}}), 3);
    expectContact(contact(Box{{1, 0}, {0, 0}}, Box{{0, 0}, {6, 20}}), 2);
    EXPECT_FALSE(contact(Circle{{0, 0}, 0}, Circle{{0, 0}, 0}));
    EXPECT_FALSE(sweep({{0, 0}, 1}, {0, 0}, Circle{{1, 0}, 1}));
    EXPECT_FLOAT_EQ(sweep({{0, 0}, 1}, {8, 0}, Segment{{5, 0}, {5, 0}}).value().time, 0.5F);
}
