// Our answers against Box2D's, which shares no code with us, for every ordered pair of kinds of
// seeded random shape. Box2D is given a concave polygon as its triangles.

#include "support/shapes.hpp"

#include <gtest/gtest.h>

namespace oracle {

constexpr float tolerance = 0.001F;
constexpr int kinds = 7; // those of AnyShape, and then concave
constexpr int concave = 6;

struct Sample {
    AnyShape shape;
    std::vector<Proxy> pieces;
};

template <class T>
Sample whole(const T& shape)
{
    return {shape, {Proxy(shape)}};
}

Sample sampleOf(int kind, Maker& maker)
{
    switch (kind) {
    case 0: return whole(maker.circle());
    case 1: return whole(maker.segment());
    case 2: return whole(maker.capsule());
    case 3: return whole(maker.rect());
    case 4: return whole(maker.box());
    case 5: return whole(maker.convex());
    default: break;
    }
    const Vec2 centre = maker.point();
    const Polygon star = maker.polygon(centre, static_cast<int>(maker.random.between(5, 9)), false);
    Sample sample{star, {}};
    for (std::size_t i = 0; i < star.size(); ++i) {
        sample.pieces.emplace_back(Polygon{centre, star[i], edgeOf(star, i).to});
    }
    return sample;
}

float theirGap(const Sample& a, const Sample& b, Vec2 move = {})
{
    float least = INFINITY;
    for (const Proxy& pieceA : a.pieces) {
        for (const Proxy& pieceB : b.pieces) {
            least = std::min(least, gapInBox2d(pieceA, pieceB, move));
        }
    }
    return least;
}

// The least gap during a move: that of the shape which the corners make, before and after it.
float theirGapAlong(const Sample& a, Vec2 move, const Sample& b)
{
    float least = INFINITY;
    for (const Proxy& pieceA : a.pieces) {
        std::vector<b2Vec2> points;
        for (int i = 0; i < pieceA.count; ++i) {
            points.push_back(b2Mul(pieceA.place, pieceA.points.at(i)));
            points.push_back(points.back() + toBox2d(move));
        }
        for (const Proxy& pieceB : b.pieces) {
            b2DistanceInput input{{}, pieceB.proxy(), unmoved(), pieceB.place, false};
            input.proxyA.Set(points.data(), static_cast<int>(points.size()), 0);
            b2SimplexCache cache{};
            b2DistanceOutput output{};
            b2Distance(&output, &cache, &input);
            least = std::min(least, output.distance - pieceA.radius - pieceB.radius);
        }
    }
    return least;
}

// Collects answers, and at the end insists that both kinds were common.
struct Agreement {
    int yes = 0;
    int no = 0;

    bool check(bool ours, float gap)
    {
        ++(ours ? yes : no);
        return ours == (gap < tolerance / 100) || (std::abs(gap) < tolerance && gap != 0);
    }

    ~Agreement() { EXPECT_GT(std::min(yes, no), (yes + no) / 20); }
};

// Calls `check` with many pairs of each two kinds.
void forEveryPair(
    const std::function<void(const Sample&, const Sample&, Maker&, Agreement&)>& check)
{
    for (int first = 0; first < kinds; ++first) {
        for (int second = 0; second < kinds; ++second) {
            Maker maker;
            Agreement agreement;
            const int cases = first == concave || second == concave ? 600 : 3000;
            for (int i = 0; i < cases; ++i) {
                const Sample a = sampleOf(first, maker);
                check(a, sampleOf(second, maker), maker, agreement);
                ASSERT_FALSE(testing::Test::HasFailure())
                    << "kinds " << first << " and " << second << ", case " << i;
            }
        }
    }
}

// The shapes must touch at the hit and not before it, and its normal must lead straight out.
void expectFirstTouch(const Sample& a, Vec2 move, const Sample& b, Hit hit)
{
    const Vec2 made = move * hit.time;
    EXPECT_TRUE(hit.time >= 0 && hit.time <= 1);
    EXPECT_NEAR(theirGap(a, b, made), 0, tolerance);
    EXPECT_GT(theirGapAlong(a, made - unit(move) * 0.05F, b), 0);
    EXPECT_NEAR(length(hit.normal), 1, 1e-5);
    EXPECT_LT(dot(move, hit.normal), 0);
    if (a.pieces.size() + b.pieces.size() > 2) {
        return; // leaving one part of a concave shape may be nearing another
    }
    EXPECT_NEAR(theirGap(a, b, made + hit.normal * 0.1F), 0.1F, tolerance);

    // Box2D's cast stops about 0.01 from where the shapes touch, so we compare gaps and not times.
    if (const std::optional<float> time = castInBox2d(a.pieces[0], move, b.pieces[0])) {
        EXPECT_NEAR(theirGap(a, b, move * ((hit.time + *time) / 2)), 0, 0.03F);
    }
}

TEST(Box2D, EveryPairOverlapsWhenItHasNoGap)
{
    forEveryPair([](const Sample& a, const Sample& b, Maker& /*maker*/, Agreement& agreement) {
        const float gap = theirGap(a, b);
        EXPECT_TRUE(agreement.check(overlaps(a.shape, b.shape), gap)) << gap;
        EXPECT_NEAR(gapBetween(a.shape, b.shape), std::max(gap, 0.0F), tolerance);
    });
}

// Pushed out by a little more than our depth, they must be apart. Pushed by a little less, along
// our normal or any other way, they must not be, unless one is concave.
TEST(Box2D, EveryPairPartsByItsContact)
{
    forEveryPair([](const Sample& a, const Sample& b, Maker& maker, Agreement& agreement) {
        const std::optional<Contact> found = contact(a.shape, b.shape);
        EXPECT_TRUE(agreement.check(found.has_value(), theirGap(a, b)));
        if (!found) {
            return;
        }
        EXPECT_NEAR(length(found->normal), 1, 1e-5);
        if (a.pieces.size() + b.pieces.size() > 2) {
            const Vec2 way = found->normal * found->depth;
            EXPECT_GT(theirGap(a, b, way), -tolerance);
            EXPECT_LT(contact(shifted(a.shape, way), b.shape).value_or(Contact{}).depth, tolerance);
            return;
        }
        const float less = std::max(found->depth - 2 * tolerance, 0.0F);
        EXPECT_GT(theirGap(a, b, found->normal * (found->depth + 2 * tolerance)), tolerance);
        EXPECT_LT(theirGap(a, b, found->normal * less), tolerance / 10);
        EXPECT_LT(theirGap(a, b, maker.direction() * less), tolerance / 10);
    });
}

TEST(Box2D, EveryPairIsSweptToItsFirstTouch)
{
    forEveryPair([](const Sample& a, const Sample& b, Maker& maker, Agreement& agreement) {
        const Vec2 move = maker.point() * 3;
        if (theirGap(a, b) < 0.1F) {
            return; // Box2D cannot cast from an overlap
        }
        const std::optional<Hit> hit = sweep(a.shape, move, b.shape);
        EXPECT_TRUE(agreement.check(hit.has_value(), theirGapAlong(a, move, b)));
        if (hit) {
            expectFirstTouch(a, move, b, *hit);
        }
    });
}

TEST(Box2D, RaysPointsAndNearestPointsOfEveryShape)
{
    for (int kind = 0; kind < kinds; ++kind) {
        Maker maker;
        Agreement rays;
        for (int i = 0; i < 6000 && !HasFailure(); ++i) {
            const Sample shape = sampleOf(kind, maker);
            const Vec2 from = maker.point();
            const Vec2 move = maker.point() * 3;
            const Sample point = whole(Circle{from, 0});
            const float gap = theirGap(point, shape);
            SCOPED_TRACE(std::to_string(kind) + ", case " + std::to_string(i));

            const Vec2 nearest = nearestPoint(shape.shape, from);
            EXPECT_NEAR(distance(nearest, from), std::max(gap, 0.0F), tolerance);
            EXPECT_LT(theirGap(whole(Circle{nearest, 0}), shape), tolerance);
            EXPECT_TRUE(contains(shape.shape, from) == (gap <= 0) || std::abs(gap) < tolerance);

            const std::optional<Hit> hit = raycast({from, from + move}, shape.shape);
            EXPECT_TRUE(rays.check(hit.has_value(), theirGapAlong(point, move, shape)));
            if (hit && gap > 0.1F) {
                expectFirstTouch(point, move, shape, *hit);
            } else if (gap < -tolerance || gap == 0) {
                EXPECT_EQ(hit.value().time, 0);
            }
        }
    }
}

// A shape is within another if it overlaps it, and is clear of its rim.
TEST(Box2D, RectanglesBoxesAndCirclesContainEveryShape)
{
    for (int kind = 0; kind < kinds; ++kind) {
        Maker maker;
        int inside = 0;
        for (int i = 0; i < 1500; ++i) {
            const Sample inner = sampleOf(kind, maker);
            const Box box{{}, Vec2{12, 12} + maker.size(), maker.random.between(0, 360)};
            const Rect rect = rectAround({}, box.size);
            const auto isClearOf = [&](const Polygon& rim) {
                float least = INFINITY;
                for (std::size_t side = 0; side < rim.size(); ++side) {
                    least = std::min(least, theirGap(inner, whole(edgeOf(rim, side))));
                }
                return least > tolerance / 100;
            };
            const Circle circle{{}, box.size.x / 2};
            float furthest = 0;
            for (const Proxy& piece : inner.pieces) {
                for (int corner = 0; corner < piece.count; ++corner) {
                    furthest =
                        std::max(furthest, b2Mul(piece.place, piece.points.at(corner)).Length() +
                                               piece.radius);
                }
            }
            ASSERT_EQ(contains(rect, inner.shape), isClearOf(outlineOf(rect)));
            ASSERT_EQ(contains(box, inner.shape),
                      isClearOf(outlineOf(box)) && theirGap(inner, whole(box)) < tolerance);
            ASSERT_EQ(contains(circle, inner.shape), furthest <= circle.radius);
            inside += contains(circle, inner.shape) ? 1 : 0;
        }
        EXPECT_TRUE(inside > 100 && inside < 1400) << inside;
    }
}

// These are the functions that a call reaches when it names the two kinds.
TEST(Box2D, TheShortFunctionsAgreeToo)
{
    Maker maker;
    Agreement agreement;
    for (int i = 0; i < 20'000; ++i) {
        const Circle circle = maker.circle();
        const Segment wall = maker.segment();
        const Segment line = maker.segment();
        const Polygon one = maker.convex();
        const Polygon other = maker.convex();
        const Box a = maker.box();
        const Box b = maker.box();
        ASSERT_TRUE(
            agreement.check(crossing(wall, line).has_value(), theirGap(whole(wall), whole(line))));
        ASSERT_TRUE(agreement.check(sharedPoint(one, other).has_value(),
                                    theirGap(whole(one), whole(other))));
        ASSERT_NEAR(std::min(gapOf(widest(shadowsOf(a, b))), 0.0F),
                    -contact(a, b).value_or(Contact{}).depth, tolerance);
        ASSERT_TRUE(!farApart(a, b) || theirGap(whole(a), whole(b)) > 0);

        const Vec2 move = maker.point() * 3;
        const std::optional<Hit> hit = sweep(circle, move, wall);
        if (theirGap(whole(circle), whole(wall)) > 0.1F) {
            ASSERT_TRUE(
                agreement.check(hit.has_value(), theirGapAlong(whole(circle), move, whole(wall))));
            ASSERT_NEAR(hit.value_or(Hit{}).time,
                        sweep(AnyShape(circle), move, wall).value_or(Hit{}).time, tolerance);
        }
    }
}

} // namespace oracle
