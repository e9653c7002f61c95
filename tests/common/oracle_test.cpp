// Our answers against Box2D's, which shares no code with us, on seeded random shapes.

#include "collision/contact.hpp"
#include "collision/sweep.hpp"
#include "game/random.hpp"

#include <box2d/b2_distance.h>
#include <gtest/gtest.h>

#include <algorithm>

using namespace hittest;

namespace {

constexpr int cases = 100'000;
constexpr float tolerance = 0.001F;

// Box2D sees every shape as the convex hull of some points, grown by a radius.
struct Hull {
    std::vector<b2Vec2> points;
    float radius = 0;

    b2DistanceProxy proxy() const
    {
        b2DistanceProxy made;
        made.Set(points.data(), static_cast<int>(points.size()), radius);
        return made;
    }
};

Hull hullOf(const Polygon& polygon)
{
    Hull hull;
    for (const Vec2 point : polygon) {
        hull.points.emplace_back(point.x, point.y);
    }
    return hull;
}

Hull hullOf(Vec2 point) { return hullOf(Polygon{point}); }
Hull hullOf(Segment segment) { return hullOf(Polygon{segment.from, segment.to}); }
Hull hullOf(Circle circle) { return {{{circle.centre.x, circle.centre.y}}, circle.radius}; }

Hull hullOf(Rect rect)
{
    return {{{rect.left, rect.top},
             {rect.right, rect.top},
             {rect.right, rect.bottom},
             {rect.left, rect.bottom}}};
}

// Turned by Box2D, so that our trigonometry is checked too.
Hull hullOf(Box box)
{
    const b2Transform place({box.centre.x, box.centre.y}, b2Rot(box.heading * b2_pi / 180));
    Hull hull = hullOf(rectAround({}, box.size));
    for (b2Vec2& point : hull.points) {
        point = b2Mul(place, point);
    }
    return hull;
}

// The gap between two hulls once the first has been moved. Box2D gives no depth, so this is
// negative only by as much as their radii overlap.
float gapBetween(const Hull& a, const Hull& b, Vec2 move = {})
{
    b2DistanceInput input{
        a.proxy(), b.proxy(), {{move.x, move.y}, b2Rot(0)}, {{0, 0}, b2Rot(0)}, false};
    b2SimplexCache cache{};
    b2DistanceOutput output{};
    b2Distance(&output, &cache, &input);
    return output.distance - a.radius - b.radius;
}

struct Maker {
    Random random{2026};

    Vec2 point() { return {random.between(-5, 5), random.between(-5, 5)}; }
    Vec2 size() { return {random.between(0.1F, 9), random.between(0.1F, 9)}; }
    Circle circle() { return {point(), random.between(0.1F, 4)}; }
    Rect rect() { return rectAround(point(), size()); }
    Box box() { return {point(), size(), random.between(0, 360)}; }
    Segment segment() { return {point(), point()}; }

    // Corners in order round a centre. With equal spokes the polygon is convex.
    Polygon polygon(Vec2 centre, bool convex)
    {
        const int corners = static_cast<int>(random.between(4, 9));
        const float radius = random.between(1, 5);
        Polygon made;
        for (int i = 0; i < corners; ++i) {
            const float turn =
                (static_cast<float>(i) + random.between(0, 0.8F)) / static_cast<float>(corners);
            made.push_back(centre +
                           forward(360 * turn) * (convex ? radius : random.between(0.5F, 6)));
        }
        return made;
    }

    Polygon convex() { return polygon(point(), true); }
};

// Collects answers, and at the end insists that both kinds were common.
struct Agreement {
    int yes = 0;
    int no = 0;
    int wrong = 0;

    void check(bool ours, float gap)
    {
        const bool theirs = gap < tolerance / 100;
        wrong += ours != theirs && (std::abs(gap) > tolerance || gap == 0) ? 1 : 0;
        ++(ours ? yes : no);
    }

    ~Agreement()
    {
        EXPECT_EQ(wrong, 0);
        EXPECT_GT(std::min(yes, no), cases / 20);
    }
};

template <class A, class B, class Test>
void checkOverlap(A (Maker::*makeA)(), B (Maker::*makeB)(), Test test)
{
    Maker maker;
    Agreement agreement;
    for (int i = 0; i < cases; ++i) {
        const A a = (maker.*makeA)();
        const B b = (maker.*makeB)();
        agreement.check(static_cast<bool>(test(a, b)), gapBetween(hullOf(a), hullOf(b)));
    }
}

// Pushed out by a little more than our depth, they must be apart. Pushed by a little less, along
// our normal or any other way, they must not be.
template <class A, class B>
void checkDepth(A (Maker::*makeA)(), B (Maker::*makeB)())
{
    Maker maker;
    Agreement agreement;
    for (int i = 0; i < cases; ++i) {
        const A a = (maker.*makeA)();
        const B b = (maker.*makeB)();
        const Hull hullA = hullOf(a);
        const Hull hullB = hullOf(b);
        const std::optional<Contact> found = contact(a, b);
        agreement.check(found.has_value(), gapBetween(hullA, hullB));
        if (found && found->depth > 2 * tolerance) {
            const float less = found->depth - 2 * tolerance;
            const float more = found->depth + 2 * tolerance;
            ASSERT_GT(gapBetween(hullA, hullB, found->normal * more), tolerance) << i;
            ASSERT_LT(gapBetween(hullA, hullB, found->normal * less), tolerance / 10) << i;
            ASSERT_LT(gapBetween(hullA, hullB, unit(maker.point()) * less), tolerance / 10) << i;
        }
    }
}

// Box2D's cast stops about 0.01 from where the shapes touch, so we compare gaps and not times.
testing::AssertionResult agreesWithCast(Circle circle, Vec2 move, const Hull& obstacle, Hit hit)
{
    const Hull moving = hullOf(circle);
    const Vec2 made = move * hit.time;
    const float gap = gapBetween(moving, obstacle, made);
    const float pushedOut = gapBetween(moving, obstacle, made + hit.normal * 0.1F);
    if (std::abs(gap) > tolerance || std::abs(pushedOut - 0.1F) > tolerance ||
        dot(move, hit.normal) > 0) {
        return testing::AssertionFailure() << "gap " << gap << ", pushed out " << pushedOut;
    }
    const b2Transform unmoved({0, 0}, b2Rot(0));
    const b2ShapeCastInput input{
        obstacle.proxy(), moving.proxy(), unmoved, unmoved, {move.x, move.y}};
    b2ShapeCastOutput output{};
    if (b2ShapeCast(&output, &input)) {
        const float gapHalfWay =
            gapBetween(moving, obstacle, move * ((hit.time + output.lambda) / 2));
        if (std::abs(gapHalfWay) > 0.03F) {
            return testing::AssertionFailure() << "time " << hit.time << ", not " << output.lambda;
        }
    }
    return testing::AssertionSuccess();
}

template <class B>
void checkSweep(B (Maker::*make)())
{
    Maker maker;
    Agreement agreement;
    while (agreement.yes + agreement.no < cases) {
        const Circle circle = maker.circle();
        const Vec2 move = maker.point() * 3;
        const B obstacle = (maker.*make)();
        const Hull hull = hullOf(obstacle);
        if (gapBetween(hullOf(circle), hull) < 0.05F) {
            continue; // Box2D cannot cast from an overlap
        }
        Hull path = hullOf(Segment{circle.centre, circle.centre + move});
        path.radius = circle.radius;
        const std::optional<Hit> hit = sweep(circle, move, obstacle);
        agreement.check(hit.has_value(), gapBetween(path, hull));
        if (hit) {
            ASSERT_TRUE(agreesWithCast(circle, move, hull, *hit));
        }
    }
}

const auto overlapping = [](const auto& a, const auto& b) { return overlaps(a, b); };
const auto containing = [](const auto& a, const auto& b) { return contains(a, b); };

} // namespace

TEST(Box2D, CircleAndCircle) { checkOverlap(&Maker::circle, &Maker::circle, overlapping); }
TEST(Box2D, CircleAndRect) { checkOverlap(&Maker::circle, &Maker::rect, overlapping); }
TEST(Box2D, CircleAndBox) { checkOverlap(&Maker::circle, &Maker::box, overlapping); }
TEST(Box2D, CircleAndPolygon) { checkOverlap(&Maker::circle, &Maker::convex, overlapping); }
TEST(Box2D, RectAndRect) { checkOverlap(&Maker::rect, &Maker::rect, overlapping); }
TEST(Box2D, BoxAndBox) { checkOverlap(&Maker::box, &Maker::box, overlapping); }
TEST(Box2D, PolygonAndPolygon) { checkOverlap(&Maker::convex, &Maker::convex, sharedPoint); }
TEST(Box2D, SegmentAndSegment) { checkOverlap(&Maker::segment, &Maker::segment, crossing); }
TEST(Box2D, BoxAndPoint) { checkOverlap(&Maker::box, &Maker::point, containing); }
TEST(Box2D, PolygonAndPoint) { checkOverlap(&Maker::convex, &Maker::point, containing); }

TEST(Box2D, DepthOfCircleAndCircle) { checkDepth(&Maker::circle, &Maker::circle); }
TEST(Box2D, DepthOfCircleAndSegment) { checkDepth(&Maker::circle, &Maker::segment); }
TEST(Box2D, DepthOfBoxAndBox) { checkDepth(&Maker::box, &Maker::box); }

TEST(Box2D, SweepToACircle) { checkSweep(&Maker::circle); }
TEST(Box2D, SweepToASegment) { checkSweep(&Maker::segment); }

// By brute force: a concave shape overlaps something if any of its triangles does.
TEST(Box2D, ConcavePolygonsTriangleByTriangle)
{
    Maker maker;
    Agreement withBox;
    Agreement withCircle;
    for (int i = 0; i < cases / 2; ++i) {
        const Vec2 centre = maker.point();
        const Polygon star = maker.polygon(centre, false);
        const Box box = maker.box();
        const Circle circle = maker.circle();
        float boxGap = 100;
        float circleGap = 100;
        for (std::size_t corner = 0; corner < star.size(); ++corner) {
            const Hull triangle = hullOf(Polygon{centre, star[corner], edgeOf(star, corner).to});
            boxGap = std::min(boxGap, gapBetween(hullOf(box), triangle));
            circleGap = std::min(circleGap, gapBetween(hullOf(circle), triangle));
        }
        withBox.check(sharedPoint(outlineOf(box), star).has_value(), boxGap);
        withCircle.check(overlaps(circle, star), circleGap);
    }
}
