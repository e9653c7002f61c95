// Shapes with small whole numbers, so that they often just touch, nest, run parallel or have no
// size. The right answers come from brute force in doubles, which tries every direction that could
// matter.

#include "collision.hpp"
#include "game/random.hpp"

#include <gtest/gtest.h>

#include <complex>

using namespace hittest;

namespace lattice {

using Point = std::complex<double>;

struct Piece {
    std::vector<Point> points;
    double radius = 0;
};

// A concave one is rectangles that overlap each other, so that it has no seams.
struct Sample {
    AnyShape shape;
    std::vector<Piece> pieces;
};

Piece pieceOf(const Polygon& corners, float radius = 0)
{
    Piece piece{{}, radius};
    for (const Vec2 corner : corners) {
        piece.points.emplace_back(corner.x, corner.y);
    }
    return piece;
}

struct Dice {
    Random random{7};

    float roll(float low, float high) { return std::floor(random.between(low, high + 1)); }
    Vec2 point() { return {roll(-3, 3), roll(-3, 3)}; }

    // Either way round, and perhaps with a corner given twice or one in the middle of an edge.
    Polygon untidy(Polygon corners)
    {
        const auto at = static_cast<std::size_t>(roll(0, static_cast<float>(corners.size()) - 1));
        const float kind = roll(0, 3);
        if (kind < 2) {
            const Vec2 extra = kind == 0 ? corners[at] : middleOf(edgeOf(corners, at));
            corners.insert(corners.begin() + static_cast<std::ptrdiff_t>(at) + 1, extra);
        }
        if (roll(0, 1) == 0) {
            std::reverse(corners.begin(), corners.end());
        }
        return corners;
    }

    Sample sample(int kind)
    {
        const Vec2 a = point();
        const Vec2 b = roll(0, 5) == 0 ? a : point();
        const float radius = roll(0, 2);
        const Rect rect = boundsOf(Polygon{a, b});
        const Box box{a, {2 * roll(0, 2), 2 * roll(0, 2)}, 90 * roll(0, 3)};
        const Polygon triangle{a, b, point()};
        switch (kind) {
        case 0: return {Circle{a, radius}, {pieceOf({a}, radius)}};
        case 1: return {Segment{a, b}, {pieceOf({a, b})}};
        case 2: return {Capsule{a, b, radius}, {pieceOf({a, b}, radius)}};
        case 3: return {rect, {pieceOf(outlineOf(rect))}};
        case 4: return {box, {pieceOf(outlineOf(box))}};
        case 5: return {untidy(triangle), {pieceOf(triangle)}};
        default: break;
        }
        const auto placed = [&](Polygon corners) {
            for (Vec2& corner : corners) {
                corner = a + rotated(corner, box.heading);
            }
            return corners;
        };
        const Piece base = pieceOf(placed(outlineOf(Rect{-2, 1, 2, 2})));
        const Piece left = pieceOf(placed(outlineOf(Rect{-2, -2, -1, 2})));
        if (radius == 0) {
            return {untidy(placed({{-2, -2}, {-1, -2}, {-1, 1}, {2, 1}, {2, 2}, {-2, 2}})),
                    {base, left}};
        }
        return {untidy(placed(
                    {{-2, -2}, {-1, -2}, {-1, 1}, {1, 1}, {1, -2}, {2, -2}, {2, 2}, {-2, 2}})),
                {base, left, pieceOf(placed(outlineOf(Rect{1, -2, 2, 2})))}};
    }
};

// The gap between two pieces, or minus their depth, over all of a stretch that the first moves
// along.
double signedGap(const Piece& a, const Piece& b, Vec2 from, Vec2 to)
{
    std::vector<Point> differences;
    std::vector<Point> ways{{1, 0}, Point(to.x - from.x, to.y - from.y) * Point(0, 1)};
    for (const Point ofA : a.points) {
        for (const Point ofB : b.points) {
            differences.push_back(ofA - ofB + Point(from.x, from.y));
            differences.push_back(ofA - ofB + Point(to.x, to.y));
        }
    }
    ways.insert(ways.end(), differences.begin(), differences.end());
    for (const Piece* const piece : {&a, &b}) {
        for (std::size_t i = 0; i < piece->points.size(); ++i) {
            ways.push_back((piece->points[i] - piece->points[(i + 1) % piece->points.size()]) *
                           Point(0, 1));
        }
    }
    double widest = -1000;
    for (const Point way : ways) {
        const double size = std::abs(way);
        double low = 1e9;
        double high = -1e9;
        for (const Point difference : differences) {
            const double reach = difference.real() * way.real() + difference.imag() * way.imag();
            low = reach < low ? reach : low;
            high = reach > high ? reach : high;
        }
        widest = size == 0 ? widest : std::max({widest, low / size, -high / size});
    }
    return widest - a.radius - b.radius;
}

double signedGap(const Sample& a, const Sample& b, Vec2 from = {}, Vec2 to = {})
{
    double least = 1000;
    for (const Piece& pieceA : a.pieces) {
        for (const Piece& pieceB : b.pieces) {
            least = std::min(least, signedGap(pieceA, pieceB, from, to));
        }
    }
    return least;
}

constexpr int cases = 300; // for each pair of kinds
constexpr double nothing = 1e-9;
constexpr double rounding = 1e-4;

void forEveryPair(const std::function<void(const Sample&, const Sample&, Dice&)>& check)
{
    for (int first = 0; first < 7; ++first) {
        for (int second = 0; second < 7; ++second) {
            Dice dice;
            for (int i = 0; i < (first == 6 || second == 6 ? cases / 2 : cases); ++i) {
                const Sample a = dice.sample(first);
                check(a, i % 40 == 0 && first == second ? a : dice.sample(second), dice);
                ASSERT_FALSE(testing::Test::HasFailure())
                    << "kinds " << first << " and " << second << ", case " << i;
            }
        }
    }
}

// A slanted edge that just touches a round rim has a square root in its gap, so it may go either
// way.
bool hangsOnRounding(const Sample& a, const Sample& b, double gap)
{
    const auto isSlanted = [](const Sample& sample) {
        const std::vector<Point>& points = sample.pieces[0].points;
        return std::holds_alternative<Polygon>(sample.shape) ||
               (points.size() == 2 &&
                (points[0] - points[1]).real() * (points[0] - points[1]).imag() != 0);
    };
    return std::abs(gap) < nothing && a.pieces[0].radius + b.pieces[0].radius > 0 &&
           (isSlanted(a) || isSlanted(b));
}

void expectWayOut(const Sample& a, const Sample& b, Contact found, double gap)
{
    const Vec2 way = found.normal * found.depth;
    EXPECT_NEAR(length(found.normal), 1, rounding);
    EXPECT_GT(signedGap(a, b, way, way), -rounding);
    if (a.pieces.size() + b.pieces.size() == 2) {
        EXPECT_NEAR(found.depth, -gap, rounding);
    }
}

TEST(Lattice, EveryPairOverlapsOnlyIfItMustMoveToPart)
{
    int touching = 0;
    forEveryPair([&](const Sample& a, const Sample& b, Dice& /*dice*/) {
        const double gap = signedGap(a, b);
        touching += std::abs(gap) < nothing ? 1 : 0;
        const std::optional<Contact> found = contact(a.shape, b.shape);
        if (!hangsOnRounding(a, b, gap)) {
            EXPECT_EQ(overlaps(a.shape, b.shape), gap < -nothing) << gap;
            EXPECT_EQ(found.has_value(), gap < -nothing) << gap;
        }
        EXPECT_NEAR(gapBetween(a.shape, b.shape), std::max(gap, 0.0), rounding);
        if (found) {
            expectWayOut(a, b, *found, gap);
        }
    });
    EXPECT_GT(touching, 500);
}

// Does a shape have no width across a move? Then to brush is to hit.
bool isThin(const Sample& a, Vec2 move)
{
    const Piece& piece = a.pieces[0];
    return piece.radius == 0 &&
           std::all_of(piece.points.begin(), piece.points.end(), [&](Point point) {
               return (point - piece.points[0]).real() * move.y ==
                      (point - piece.points[0]).imag() * move.x;
           });
}

void expectSweep(const Sample& a, Vec2 move, const Sample& b, std::optional<Hit> hit)
{
    if (!hit) {
        EXPECT_GT(signedGap(a, b, {}, move), -rounding) << "it went through";
        return;
    }
    const Vec2 made = move * hit->time;
    EXPECT_GT(signedGap(a, b, {}, made), -rounding) << "it was hit too late";
    EXPECT_LT(signedGap(a, b, made, made), rounding) << "it was hit too soon";
    EXPECT_NEAR(length(hit->normal), 1, rounding);
    EXPECT_LT(dot(move, hit->normal), nothing);
    const bool isRound = a.pieces[0].radius + b.pieces[0].radius > 0;
    if (!isThin(a, move) && !isThin(b, move) && !isRound) {
        EXPECT_LT(signedGap(a, b, made - move * 0.01F, made + move * 0.01F), -nothing)
            << "it only brushed";
    }
}

TEST(Lattice, EveryPairIsSweptUpToWhatItWouldEnter)
{
    forEveryPair([](const Sample& a, const Sample& b, Dice& dice) {
        const Vec2 move = dice.point() * dice.roll(0, 2);
        const std::optional<Hit> hit = sweep(a.shape, move, b.shape);
        if (signedGap(a, b) > -nothing) {
            expectSweep(a, move, b, hit);
        } else if (a.pieces.size() + b.pieces.size() == 2 && !hit) {
            EXPECT_GT(signedGap(a, b, move, move), signedGap(a, b) - rounding) << "it went deeper";
        } else if (a.pieces.size() + b.pieces.size() == 2) {
            EXPECT_EQ(hit->time, 0);
            EXPECT_LT(dot(move, hit->normal), 0);
        }
    });
}

TEST(Lattice, ARayMeetsEveryShapeAtItsRimOrAtOnceFromInside)
{
    for (int kind = 0; kind < 7; ++kind) {
        Dice dice;
        for (int i = 0; i < 4 * cases; ++i) {
            const Sample shape = dice.sample(kind);
            const Segment path{dice.point(), dice.point()};
            const Sample point{Circle{path.from, 0}, {pieceOf({path.from})}};
            const std::optional<Hit> hit = raycast(path, shape.shape);
            const double gap = signedGap(point, shape);
            if (gap < -nothing) {
                EXPECT_EQ(hit.value().time, 0);
            } else if (!hangsOnRounding(point, shape, gap)) {
                expectSweep(point, path.to - path.from, shape, hit);
            }
            ASSERT_FALSE(HasFailure()) << "kind " << kind << ", case " << i;
        }
    }
}

} // namespace lattice
