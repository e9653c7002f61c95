#include "support/shapes.hpp"

#include <gtest/gtest.h>

namespace tiled {

AnyShape anyShape(int index, Maker& maker)
{
    const Vec2 centre = maker.point();
    const std::array<AnyShape, 7> shapes{maker.circle(),
                                         maker.segment(),
                                         maker.capsule(),
                                         maker.rect(),
                                         maker.box(),
                                         maker.convex(),
                                         maker.polygon(centre, 7, false)};
    return shapes.at(index % 7);
}

// The same scattered cells as Tiles of size 1, as a Mask, and as a list of squares.
struct Scatter {
    explicit Scatter(Random& random)
    {
        for (int i = 0; i < 30; ++i) {
            const Tile tile{static_cast<int>(random.between(0, 30)),
                            static_cast<int>(random.between(0, 20))};
            for (int more = 0; more <= i % 3 && tile.column + more < 30; ++more) {
                tiles.set({tile.column + more, tile.row}, '#');
                mask.fill(tile.column + more, tile.row);
            }
        }
        squares = tiles.find('#');
    }

    Tiles tiles{std::vector<std::string>(20, std::string(30, '.')), 1};
    Mask mask{30, 20, false};
    std::vector<Rect> squares;
};

TEST(Tiles, TheyAndAMaskAnswerAsTheirSquaresDoOneByOne)
{
    Maker maker;
    const Scatter scatter(maker.random);
    int overlapping = 0;
    int hits = 0;
    int clipped = 0;
    for (int i = 0; i < 3000; ++i) {
        const AnyShape shape = shifted(anyShape(i, maker), Vec2{15, 10} + maker.point() * 3);
        const Vec2 move = maker.point() * 8;
        const Segment path{centreOf(boundsOf(shape)), centreOf(boundsOf(shape)) + move};
        bool isOn = false;
        std::optional<Hit> swept;
        std::optional<Hit> ray;
        for (const Rect square : scatter.squares) {
            isOn = isOn || overlaps(shape, square);
            swept = earlier(swept, sweep(shape, move, square));
            ray = earlier(ray, raycast(path, square));
        }
        ASSERT_EQ(overlaps(shape, scatter.tiles), isOn) << i;
        ASSERT_EQ(overlaps(scatter.mask, shape), isOn) << i;
        ASSERT_EQ(overlaps(shape, scatter.squares), isOn) << i;
        for (const std::optional<Hit> hit :
             {raycast(path, scatter.tiles), raycast(path, scatter.mask),
              raycast(path, scatter.squares)}) {
            ASSERT_NEAR(hit.value_or(Hit{2, {}}).time, ray.value_or(Hit{2, {}}).time, 1e-4) << i;
            ASSERT_EQ(hit.value_or(Hit{}).normal, ray.value_or(Hit{}).normal) << i;
        }
        if (!isOn) {
            // A corner may be clipped by a hair.
            const std::optional<Hit> hit = sweep(shape, move, scatter.tiles);
            const float time = hit.value_or(Hit{1, {}}).time;
            ASSERT_GE(time, swept.value_or(Hit{1, {}}).time - 1e-4) << i;
            ASSERT_LT(deepestContact(shifted(shape, move * time), scatter.squares)
                          .value_or(Contact{})
                          .depth,
                      0.005)
                << i;
            clipped += std::abs(time - swept.value_or(Hit{1, {}}).time) > 1e-4 ? 1 : 0;
            hits += hit ? 1 : 0;
        }
        overlapping += isOn ? 1 : 0;
    }
    EXPECT_GT(std::min({overlapping, 3000 - overlapping, hits}), 300);
    EXPECT_LT(clipped, 10);
}

TEST(Tiles, ASeamInsideAWallIsInsideItAndItsFaceIsNot)
{
    const Tiles block({"....", ".##.", ".##."}, 32);
    EXPECT_TRUE(overlaps(Circle{{64, 64}, 0}, block));
    EXPECT_TRUE(overlaps(Segment{{0, 64}, {128, 64}}, block));
    EXPECT_TRUE(overlaps(Segment{{64, 0}, {64, 40}}, block));
    EXPECT_FALSE(overlaps(Segment{{0, 32}, {128, 32}}, block));
    EXPECT_FALSE(overlaps(Segment{{0, 96}, {128, 96}}, block));
    EXPECT_FALSE(overlaps(Rect{0, 0, 32, 500}, block));
    EXPECT_EQ(raycast({{0, 64}, {128, 64}}, block).value().time, 0.25F);
    EXPECT_EQ(raycast({{0, 64}, {128, 64}}, block.find('#')).value().time, 0.25F);
    EXPECT_FALSE(raycast({{40, 32}, {90, 0}}, block)); // it leaves from the very face
}

TEST(Tiles, ARayCannotSlipBetweenCellsThatMeetAtACorner)
{
    const Tiles chequer({".#", "#."}, 10);
    EXPECT_EQ(raycast({{5, 5}, {15, 15}}, chequer).value().time, 0.5F);
    EXPECT_EQ(raycast({{15, 15}, {5, 5}}, chequer.find('#')).value().time, 0.5F);
}

TEST(Tiles, AMoveFromAnyDistanceIsQuicklyAnswered)
{
    const Tiles one({"#"}, 32);
    EXPECT_NEAR(raycast({{-1e8F, 16}, {1e8F, 16}}, one).value().time, 0.5, 1e-6);
    EXPECT_FALSE(raycast({{-1e20F, -1e20F}, {-1, 1e20F}}, one));
    EXPECT_NEAR(slide(Circle{{-50, 16}, 5}, {1e12F, 0}, one).moved.x, 45, 0.001);
    EXPECT_FALSE(slide(Circle{{-50, 16}, 5}, {NAN, 0}, one).wall);
}

TEST(Tiles, TheyAreReadAndChangedByColumnAndRow)
{
    Tiles level({"#o", "", "..o#"}, 10);
    EXPECT_EQ(sizeOf(level.area()), (Vec2{40, 30}));
    EXPECT_EQ(centreOf(level.find('o').at(1)), (Vec2{25, 25}));
    EXPECT_EQ(level.at(level.tileAt({19, 9})), 'o');
    EXPECT_EQ(level.at(level.tileAt({-1, 5})), ' ');
    level.set({3, 1}, '#');
    level.set({9, 9}, '#');
    EXPECT_EQ(level.find('#').size(), 3U);
    EXPECT_FALSE(overlaps(Circle{{}, 100}, Tiles({}, 10)));
}

TEST(Tiles, AWalledMaskIsSolidAllRound)
{
    const Mask walled(10, 10);
    EXPECT_FALSE(overlaps(Circle{{5, 5}, 5}, walled));
    EXPECT_TRUE(overlaps(Circle{{5, 5}, 5.1F}, walled));
    EXPECT_EQ(raycast({{5, 5}, {25, 5}}, walled).value().time, 0.25F);
    EXPECT_EQ(raycast({{5, 5}, {5, -15}}, walled).value().normal, (Vec2{0, 1}));
}

TEST(Grid, ItFindsThePairsAmongAnyShapesAndIsNotSlowedByGiants)
{
    Maker maker;
    std::vector<AnyShape> shapes{Rect{-200, 90, 200, 110}, Segment{{-200, -200}, {200, 200}}};
    for (int i = 0; i < 700; ++i) {
        shapes.push_back(shifted(anyShape(i, maker), maker.point() * 30));
    }
    std::vector<std::pair<std::size_t, std::size_t>> expected;
    for (std::size_t i = 0; i < shapes.size(); ++i) {
        for (std::size_t j = i + 1; j < shapes.size(); ++j) {
            if (overlaps(shapes[i], shapes[j])) {
                expected.emplace_back(i, j);
            }
        }
    }
    Grid grid(shapes, {-140, -140, 140, 140}, 1);
    std::vector<std::pair<std::size_t, std::size_t>> found;
    for (const Pair pair : grid.overlappingPairs()) {
        found.emplace_back(pair.first, pair.second);
    }
    std::sort(found.begin(), found.end());
    EXPECT_EQ(found, expected);
    EXPECT_GT(found.size(), 200U);
    EXPECT_LT(grid.tests, 702 * 701 / 2 / 10);
}

} // namespace tiled
