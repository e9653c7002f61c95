// Each flawed method has its flaw, and the exact one has none of them.

#include "support/exercising.hpp"

#include "collision/overlap.hpp"
#include "rules.hpp"

namespace {

bool isClear(const Attempt& attempt)
{
    const Level& level = attempt.level();
    Circle ball = worldOf<World, Method>(attempt).balls.front().shape;
    ball.radius -= 0.01F;
    for (const Object& wall : objectsOf(level, "wall")) {
        if (overlaps(ball, wall.outline)) {
            return false;
        }
    }
    return contains(level.area, boundsOf(ball));
}

World after(int ticks, Method method, const std::vector<Ball>& balls)
{
    World world;
    world.table = {0, 0, 600, 400};
    world.balls = balls;
    for (int tick = 0; tick < ticks; ++tick) {
        Report report;
        method(world, report);
    }
    return world;
}

const std::vector<Ball> overlapping{{{{300, 200}, 20}, {1, 0}}, {{{310, 200}, 20}, {-1, 0}}};

} // namespace

TEST(Flaws, WallsOnlyLetsBallsPassThroughEachOther)
{
    const auto [flawed, exact] = playScene("walls-only");
    const Vec2 other = flawed.level().objects.at(0).box.centre;
    EXPECT_LT(distance(flawed.status().position, other), 30);
    EXPECT_EQ(flawed.status().hits, 0);
    EXPECT_EQ(exact.status().hits, 1);
    EXPECT_GT(distance(exact.status().position, other), 16 + 30);
}

TEST(Flaws, ReverseTurnsAGlancingBallBack)
{
    const auto [flawed, exact] = playScene("reverse");
    EXPECT_EQ(flawed.status().heading, 270);
    EXPECT_EQ(exact.status().hits, 1);
    EXPECT_NEAR(exact.status().heading, 90, 45);
}

TEST(Flaws, ReverseMakesOverlappingBallsStick)
{
    const World world = after(100, reverse, overlapping);
    EXPECT_TRUE(overlaps(world.balls[0].shape, world.balls[1].shape));
}

TEST(Flaws, ImpulseLetsAFastBallJumpAThinWallOrASmallBall)
{
    const auto [flawed, exact] = playScene("impulse");
    const float wall = flawed.level().objects.at(0).box.centre.x;
    EXPECT_GT(flawed.status().position.x, wall);
    EXPECT_LT(exact.status().position.x, wall);

    const std::vector<Ball> balls{{{{100, 200}, 10}, {60, 0}}, {{{130, 200}, 3}, {}}};
    EXPECT_EQ(after(1, impulse, balls).balls[1].velocity.x, 0);
    EXPECT_GT(after(1, swept, balls).balls[1].velocity.x, 60);
}

TEST(Exact, RandomKeysNeverPutTheBallInAWall) { wander(isClear); }

TEST(Exact, NoSpeedCrossesTheThinnestWall)
{
    const Sketch table{objectXml("start", {200, 300}, {}, 77) +
                       objectXml("wall", {400, 300}, {0.1F, 600})};
    const Status status = play(table, "set speed 80, set friction 0, U 1, - 2000").status();
    EXPECT_LT(status.position.x, 400);
    EXPECT_GT(status.hits, 200);
}

TEST(Exact, ABallThatHitsTheJoinOfTwoWallsBouncesAsFromOne)
{
    // At 45 degrees the ball touches when its centre is at (384, 300), level with the join.
    const std::string start = objectXml("start", {284, 400}, {}, 45);
    const Sketch joined{start + objectXml("wall", {410, 200}, {20, 200}) +
                        objectXml("wall", {410, 400}, {20, 200})};
    const Status status = play(joined, "U 1, - 20").status();
    EXPECT_NEAR(status.heading, 315, 0.1);
    EXPECT_EQ(status.hits, 1);
}

TEST(Exact, OverlappingBallsPartWithoutGainingEnergy)
{
    for (const Method method : {impulse, swept}) {
        const World world = after(40, method, overlapping);
        EXPECT_FALSE(overlaps(world.balls[0].shape, world.balls[1].shape));
        EXPECT_NEAR(energyOf(world), 20 * 20, 0.01);
    }
}

TEST(Exact, ManyFastBallsKeepTheirEnergyAndStayApartAndOnTheTable)
{
    Random random(4);
    std::vector<Ball> balls;
    for (int row = 1; row <= 4; ++row) {
        for (int column = 1; column <= 6; ++column) {
            const Vec2 place = Vec2{static_cast<float>(column), static_cast<float>(row)} * 80;
            balls.push_back({{place, random.between(5, 25)},
                             {random.between(-15, 15), random.between(-15, 15)}});
        }
    }
    const World world = after(300, swept, balls);
    EXPECT_NEAR(energyOf(world) / energyOf(after(0, swept, balls)), 1, 1e-4);
    for (std::size_t i = 0; i < balls.size(); ++i) {
        const Circle ball{world.balls[i].shape.centre, world.balls[i].shape.radius - 0.01F};
        EXPECT_TRUE(contains(world.table, boundsOf(ball)));
        for (std::size_t j = 0; j < i; ++j) {
            EXPECT_FALSE(overlaps(ball, world.balls[j].shape));
        }
    }
}

TEST(Exact, TheCrowdsQueuesGiveTheSameBouncesAsTryingEveryPair)
{
    Random random(9);
    int bounced = 0;
    for (int trial = 0; trial < 50; ++trial) {
        std::vector<Ball> balls;
        for (int i = 0; i < 30; ++i) {
            const int row = i / 6;
            const Vec2 place =
                Vec2{static_cast<float>(i % 6 + 1), static_cast<float>(row + 1)} * 65;
            balls.push_back({{place, random.between(10, 30)},
                             {random.between(-30, 30), random.between(-30, 30)}});
        }
        const World plain = after(2, swept, balls);
        const World queued = after(2, sweepCrowd, balls);
        for (std::size_t i = 0; i < balls.size(); ++i) {
            ASSERT_LT(distance(plain.balls[i].shape.centre, queued.balls[i].shape.centre), 0.1F);
            bounced += plain.balls[i].velocity != balls[i].velocity ? 1 : 0;
        }
    }
    EXPECT_GT(bounced, 50 * 30 / 2);
}

TEST(Switching, ABallLeftInsideAnotherCanGetOut)
{
    for (const char* const method : {"walls-only", "impulse", "swept"}) {
        EXPECT_TRUE(getsAway("walls-only", method, {}, 50)) << method;
    }
}

TEST(Switching, ABallThatJumpedIntoAThickWallCanGetOut)
{
    const Sketch table{objectXml("start", {100, 300}, {}, 90) +
                       objectXml("wall", {400, 300}, {200, 300})};
    const std::string jumpIn = "method impulse, set speed 80, set friction 0, U 1, - 3";
    const Attempt inside = play(table, jumpIn);
    EXPECT_FALSE(isClear(inside));
    EXPECT_TRUE(play(table, jumpIn + ", - 60").trapped());
    const Attempt freed = play(table, jumpIn + ", method swept, - 1");
    EXPECT_TRUE(isClear(freed));
}
