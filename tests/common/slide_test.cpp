#include "support/shapes.hpp"

#include <gtest/gtest.h>

namespace slides {

const std::vector<float> speeds{0.01F, 0.1F, 0.5F, 1, 3.7F, 16, 32, 77, 500};

// One of each kind, about `size` across, round (0, 0). The last three have no area.
std::vector<AnyShape> bodies(float size)
{
    const float half = size / 2;
    return {rectAround({}, {size, size}),
            Circle{{}, half},
            Capsule{{0, -half / 2}, {0, half / 2}, half / 2},
            Box{{}, {0.6F * size, 0.7F * size}, 30},
            Box{{}, {size, 0.5F * size}, 90},
            Polygon{{-half, half}, {half, half}, {0, -half}},
            Polygon{{-half, -half}, {0, 0}, {half, -half}, {half, half}, {-half, half}},
            Segment{{0, -half}, {0, half}},
            Segment{{-half, 0}, {half, 0}},
            Circle{{}, 0}};
}

// A room that is `across` cells wide inside, with walls one cell thick.
Tiles roomOf(int across, float size)
{
    std::vector<std::string> rows(across + 2, "#" + std::string(across, '.') + "#");
    rows.front() = rows.back() = std::string(across + 2, '#');
    return {rows, size};
}

// Pressed against a side of the room, a body must go along it at its full speed, past every seam.
void expectToRunAlong(AnyShape body, Vec2 along, Vec2 press, const auto& room)
{
    body = shifted(body, slide(body, unit(press) * 10'000, room).moved);
    const int ticks = static_cast<int>(std::min(70.0F, 500 / length(along)));
    for (int tick = 0; tick < ticks; ++tick) {
        const Slide slid = slide(body, along + press, room);
        ASSERT_NEAR(dot(slid.moved, unit(along)), length(along), 0.001 * length(along) + 0.004)
            << "tick " << tick;
        ASSERT_EQ(slid.floor, press.y > 0) << "tick " << tick;
        ASSERT_EQ(slid.ceiling, press.y < 0) << "tick " << tick;
        ASSERT_EQ(slid.wall, press.x != 0) << "tick " << tick;
        body = shifted(body, slid.moved);
        ASSERT_FALSE(overlaps(body, room)) << "tick " << tick;
    }
}

TEST(Slide, NothingSnagsOnASeamAlongAnySideAtAnySpeed)
{
    for (const float size : {32.0F, 33.3F}) {
        const Tiles room = roomOf(36, size);
        const std::vector<Rect> bricks = room.find('#');
        for (const AnyShape& body : bodies(24)) {
            for (const float speed : speeds) {
                for (const float side : {0.0F, 90.0F, 180.0F, 270.0F}) {
                    // It starts a little short of a seam, and exactly a whole number of steps from
                    // it.
                    const Vec2 along = forward(side + (speed < 2 ? 90.0F : -90.0F));
                    const Vec2 start =
                        centreOf(room.area()) - along * (12 + std::min(30 * speed, 30.0F));
                    SCOPED_TRACE(testing::Message()
                                 << "kind " << body.index() << ", speed " << speed << ", side "
                                 << side << ", size " << size);
                    expectToRunAlong(shifted(body, start), along * speed, forward(side) * 0.5F,
                                     room);
                    expectToRunAlong(shifted(body, start), along * speed,
                                     forward(side) * (1.5F * speed + 0.1F), room);
                    expectToRunAlong(shifted(body, start), along * speed,
                                     forward(side) * std::max(speed, 0.1F), bricks);
                    ASSERT_FALSE(HasFailure());
                }
            }
        }
    }
}

TEST(Slide, ABoxLandsExactlyOnTheFloor)
{
    const Tiles level({"....", "....", "....", "####"}, 32);
    const Slide slid = slide(Rect{40, 10, 60, 40}, {7, 1000}, level);
    EXPECT_NEAR(slid.moved.x, 7, 1e-5);
    EXPECT_EQ(shifted(Rect{40, 10, 60, 40}, slid.moved).bottom, 96);
    EXPECT_TRUE(slid.floor && !slid.wall && !slid.ceiling);
}

TEST(Slide, AFastBoxWithHardlyAnyFallDoesNotTrip)
{
    const std::vector<Rect> bricks = Tiles({"", std::string(200, '#')}, 16).find('#');
    for (float fall = 1e-6F; fall < 10; fall *= 3) {
        for (const float height : {0.0F, 1e-5F, 0.001F, 0.05F}) {
            const Slide slid = slide(Rect{3, 2 - height, 13, 16 - height}, {3000, fall}, bricks);
            EXPECT_NEAR(slid.moved.x, 3000, 0.01) << fall << " from " << height;
            EXPECT_FALSE(slid.wall);
        }
    }
}

TEST(Slide, ABodyGoesThroughAGapOfJustItsOwnSize)
{
    const Tiles level({"....##########", "..............", "##############"}, 32);
    for (const AnyShape& start :
         {AnyShape(Rect{0.3F, 0, 32.3F, 32}), AnyShape(Circle{{16.3F, 16}, 16})}) {
        for (const float speed : {0.5F, 1.0F, 3.7F, 77.0F}) {
            AnyShape body = shifted(start, slide(start, {0, 100}, level).moved);
            for (float gone = 0; gone < 300; gone += speed) {
                body = shifted(body, slide(body, {speed, 0.37F}, level).moved);
            }
            EXPECT_GT(boundsOf(body).left, 299) << speed;
        }
    }
}

// Wherever it is thrown, it ends in the room and in nothing.
void expectToStayIn(Rect room, const auto& obstacles, Vec2 start, float deepest)
{
    Maker maker;
    for (const AnyShape& shape : bodies(14)) {
        AnyShape body = shifted(shape, start);
        float travelled = 0;
        for (int tick = 0; tick < 400; ++tick) {
            const Vec2 way = tick % 3 == 0 ? forward(45 * std::floor(maker.random.between(0, 8)))
                                           : maker.direction();
            const Vec2 move = way * std::pow(10.0F, maker.random.between(-2, 6));
            const Slide slid = slide(body, move, obstacles);
            body = shifted(body, slid.moved);
            travelled += length(slid.moved);
            ASSERT_LE(length(slid.moved), length(move) * 1.0001F + 0.02F)
                << shape.index() << ", tick " << tick;
            ASSERT_TRUE(contains(grown(room, 0.01F), body)) << shape.index() << ", tick " << tick;
            ASSERT_LE(deepestContact(body, obstacles).value_or(Contact{}).depth, deepest)
                << shape.index() << ", tick " << tick;
        }
        EXPECT_GT(travelled, 4000) << shape.index() << " is stuck";
    }
}

TEST(Slide, NothingPassesThroughTilesAtAnySpeed)
{
    const Tiles maze({"#########", "#...#...#", "#.#...#.#", "#..#.#..#", "#.......#", "#########"},
                     30);
    expectToStayIn(grown(maze.area(), -30), maze, {45, 45}, 0);
}

TEST(Slide, NothingPassesThroughShapesOfAnyKindAtAnySpeed)
{
    const Rect room{1000, 1000, 1300, 1200};
    std::vector<AnyShape> obstacles{
        Circle{{1100, 1100}, 25}, Box{{1200, 1060}, {60, 20}, 35},
        Capsule{{1250, 1120}, {1290, 1190}, 6}, Segment{{1000, 1150}, {1090, 1200}},
        Polygon{{1140, 1200}, {1140, 1150}, {1165, 1185}, {1190, 1140}, {1210, 1200}}};
    for (const Segment side : sidesOf(room)) {
        obstacles.emplace_back(side);
    }
    expectToStayIn(room, obstacles, {1030, 1030}, 0.01F);
}

TEST(Slide, ASlopeOfManyPiecesIsOneSurfaceAndAFloorUpTo45Degrees)
{
    for (int degrees = 1; degrees < 90; degrees += 4) {
        const Vec2 uphill = forward(static_cast<float>(90 - degrees));
        std::vector<Box> planks;
        for (int i = 0; i < 30; ++i) {
            const Vec2 centre = Vec2{500, 900} + uphill * (20.0F * static_cast<float>(i)) +
                                perpendicular(uphill) * 5;
            planks.push_back({centre, {10, 20}, headingOf(uphill)});
        }
        for (const AnyShape& shape : {AnyShape(Circle{{}, 9}), AnyShape(Rect{-7, -7, 7, 7}),
                                      AnyShape(Box{{}, {14, 14}, headingOf(uphill)})}) {
            AnyShape body =
                shifted(shape, Vec2{500, 900} + uphill * 30 - perpendicular(uphill) * 12);
            body = shifted(body, slide(body, perpendicular(uphill) * 20, planks).moved);
            for (int tick = 0; tick < 100; ++tick) {
                const Slide slid = slide(body, uphill * 3.3F + perpendicular(uphill), planks);
                ASSERT_NEAR(dot(slid.moved, uphill), 3.3F, 0.05F)
                    << degrees << " degrees, kind " << shape.index() << ", tick " << tick;
                ASSERT_EQ(slid.floor, degrees <= 45)
                    << degrees << " degrees, kind " << shape.index() << ", tick " << tick;
                body = shifted(body, slid.moved);
            }
        }
    }
}

TEST(Slide, ASquareThatMeetsASeamCornerFirstBouncesOffTheWall)
{
    const Tiles room = roomOf(4, 32);
    for (const Vec2 move : {Vec2{40, 40}, Vec2{40, -40}, Vec2{-40, 40}, Vec2{-40, -40}}) {
        for (const Vec2 normal : {unit({-move.x, 0}), unit({0, -move.y})}) {
            const Vec2 seam = centreOf(room.area()) - normal * 64;
            const Rect square = rectAround(seam - move * 0.625F, {10, 10});
            EXPECT_EQ(sweep(square, move, room).value().normal, normal);
            EXPECT_EQ(sweep(square, move, room.find('#')).value().normal, normal);
            EXPECT_EQ(sweep(square, move, room).value().time, 0.5F);
        }
    }
}

TEST(Slide, ACornerStopsItAndSaysBoth)
{
    const Slide slid = slide(Rect{40, 40, 50, 50}, {500, 300}, roomOf(2, 32));
    EXPECT_NEAR(distance(slid.moved, {46, 46}), 0, 0.001);
    EXPECT_TRUE(slid.floor && slid.wall && !slid.ceiling);
}

TEST(Slide, TilesAndAListTogetherAreOneLevel)
{
    const Tiles banks({"", "##..##"}, 32);
    const std::vector<AnyShape> others{Rect{64, 32, 128, 40}, Segment{{180, 0}, {180, 32}}};
    for (const Vec2 move : {Vec2{0.5F, 4}, Vec2{4, 0.5F}}) {
        Rect body{10, 12, 30, 32};
        Slide slid;
        for (int tick = 0; tick < 400; ++tick) {
            slid = slide(body, move, banks, others);
            body = shifted(body, slid.moved);
        }
        EXPECT_EQ((Vec2{body.right, body.bottom}), (Vec2{180, 32}));
        EXPECT_TRUE(slid.floor && slid.wall);
    }
}

TEST(Slide, AnObstacleThatHasMovedIntoItPushesItOut)
{
    const std::vector<Rect> lift{{0, 95, 100, 110}};
    EXPECT_EQ(slide(Rect{40, 80, 60, 100}, {2, 0}, lift).moved, (Vec2{2, -5}));
    EXPECT_EQ(slide(Rect{54, 56, 74, 76}, {}, Tiles({"", "", "####"}, 32)).moved, (Vec2{0, -12}));
}

TEST(Slide, ABodyThatIsSunkInThickGroundComesOutAtTheTop)
{
    const Tiles ground({"", "", "############", "############", "############"}, 32);
    for (const AnyShape& shape : bodies(24)) {
        for (float y = 60; y < 105; y += 7) {
            const AnyShape body = shifted(shape, {160, y});
            const Vec2 wanted{0, std::min(64 - boundsOf(body).bottom, 0.0F)};
            EXPECT_LT(distance(slide(body, {}, ground).moved, wanted), 0.02)
                << shape.index() << " at " << y;
            EXPECT_LT(distance(slide(shifted(body, {3, 0}), {}, ground.find('#')).moved, wanted),
                      0.02)
                << shape.index() << " at " << y;
        }
    }
}

TEST(Slide, ABodyComesToRestInAValleyOfAnyWidth)
{
    Maker maker;
    for (const float half : {30.0F, 75.0F, 200.0F, 300.0F, 600.0F}) {
        for (const AnyShape& shape : bodies(18)) {
            const Vec2 left{700 - half * maker.random.between(0.9F, 1.1F), 300};
            const Vec2 right{700 + half * maker.random.between(0.9F, 1.1F), 300};
            const Polygon ground{left, {700, 600}, right, {right.x, 700}, {left.x, 700}};
            for (const std::vector<AnyShape>& valley :
                 {std::vector<AnyShape>{ground}, {edgeOf(ground, 0), edgeOf(ground, 1)}}) {
                AnyShape body = shifted(shape, {703, 300});
                for (int tick = 0; tick < 40; ++tick) {
                    const Vec2 move{maker.random.between(-2, 2), 18};
                    const Slide slid = slide(body, move, valley);
                    body = shifted(body, slid.moved);
                    ASSERT_LT(length(slid.moved), length(move) + 0.1F)
                        << half << ", kind " << shape.index();
                    ASSERT_LT(boundsOf(body).bottom, 600.01F) << half << ", kind " << shape.index();
                    ASSERT_LT(deepestContact(body, valley).value_or(Contact{}).depth, 0.01F);
                }
            }
        }
    }
}

TEST(Slide, ABodyThatIsAHairTooLargeForASlotIsNotThrownOut)
{
    const std::vector<Polygon> slot{
        {{0, 0}, {300, 0}, {300, 20}, {20, 20}, {20, 50}, {300, 50}, {300, 70}, {0, 70}}};
    EXPECT_LT(distance(slide(Rect{100, 20, 130, 50.0002F}, {3, 1}, slot).moved, {3, 0}), 0.01);
}

} // namespace slides
