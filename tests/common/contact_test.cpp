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

TEST(Geometry, TheWayOutOfAValleyIsUp)
{
    const Polygon narrow{{250, 300}, {300, 600}, {350, 300}, {350, 700}, {250, 700}};
    const Contact wedged = contact(Circle{{300, 540}, 10}, narrow).value();
    EXPECT_NEAR(wedged.depth, 10 * std::sqrt(37.0) - 60, 0.01); // its sides rise 6 for each 1
    EXPECT_NEAR(wedged.normal.y, -1, 0.001);
    const Polygon square{{0, 0}, {50, 50}, {100, 0}, {100, 200}, {0, 200}};
    EXPECT_NEAR(contact(Circle{{50, 53}, 1}, square).value().depth, 3 + std::sqrt(2.0), 0.01);
}

TEST(Geometry, ConcaveShapesThatShareTheirEdgesDoNotOverlap)
{
    const Polygon top{{0, 0}, {100, 0}, {100, 50.3F}, {50, 60.1F}, {30, 40.7F}, {0, 50.3F}};
    Polygon bottom = top;
    bottom[0].y = bottom[1].y = 100;
    EXPECT_FALSE(overlaps(top, bottom));
    EXPECT_TRUE(overlaps(top, top));
}

TEST(Geometry, AShapeThatIsSunkCanLeaveAndCannotGoDeeper)
{
    const Polygon ground{{0, 0}, {100, 0}, {100, 100}, {50, 99}, {0, 100}};
    for (const Rect body : {Rect{40, -18, 60, 2}, Rect{40, -8, 60, 12}, Rect{40, 5, 60, 25}}) {
        EXPECT_EQ(sweep(body, {0, 50}, ground).value().time, 0);
        EXPECT_FALSE(sweep(body, {0, -50}, ground));
    }
    EXPECT_FALSE(sweep(Circle{{80, -5}, 10}, {40, -2}, Segment{{0, 0}, {100, 0}}));
}

TEST(Geometry, AMirroredBoxIsWhereTheBoxIs)
{
    const Box mirrored{{100, 100}, {-40, 20}};
    EXPECT_TRUE(contains(mirrored, Vec2{100, 100}) && contains(mirrored, Circle{{90, 100}, 5}));
    EXPECT_EQ(nearestPoint(mirrored, {0, 100}), (Vec2{80, 100}));
    EXPECT_EQ(contact(Segment{{82, 0}, {82, 200}}, mirrored).value().depth, 2);
}

TEST(Geometry, ARayCannotGoDownTheJoinOfTwoTurnedBoxes)
{
    for (int degrees = 0; degrees < 360; ++degrees) {
        const auto heading = static_cast<float>(degrees);
        const Vec2 join{104.4F, 14.3F};
        const Vec2 half = perpendicular(forward(heading)) * 20;
        const std::vector<Box> pair{{join - half, {40, 20}, heading},
                                    {join + half, {40, 20}, heading}};
        const Segment path{join + forward(heading) * 100, join - forward(heading) * 100};
        EXPECT_NEAR(raycast(path, pair).value().time, 0.45, 0.001) << degrees;
    }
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
