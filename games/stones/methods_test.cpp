// Each flawed method has its flaw, and the exact one has none of them.

#include "support/exercising.hpp"

#include "collision/overlap.hpp"
#include "rules.hpp"

namespace {

bool hasRoomFor(Vec2 size, const Attempt& attempt)
{
    const auto& world = worldOf<World, Method>(attempt);
    const Box car{world.car.body.centre, size, world.car.body.heading};
    for (const Stone& stone : world.stones) {
        if (sharedPoint(outlineOf(car), outlineOf(stone))) {
            return false;
        }
    }
    return contains(world.area, boundsOf(car));
}

bool isClear(const Attempt& attempt) { return hasRoomFor(carSize, attempt); }

const std::string player = objectXml("start", {400, 500});

} // namespace

TEST(Flaws, CirclesKnockInAStonesHollow)
{
    const auto [flawed, exact] = playScene("circles");
    EXPECT_EQ(flawed.status().hits, 1);
    EXPECT_TRUE(hasRoomFor(carSize + Vec2{50, 50}, flawed));
    EXPECT_EQ(exact.status().hits, 0);
}

TEST(Flaws, OutlinePointsLetACornerPokeIn)
{
    const auto [flawed, exact] = playScene("outline-points");
    EXPECT_EQ(flawed.status().hits, 0);
    EXPECT_FALSE(isClear(flawed));
    EXPECT_EQ(exact.status().hits, 1);
    EXPECT_TRUE(isClear(exact));
}

TEST(Exact, RandomKeysNeverPutTheCarInAStone) { wander(isClear); }

TEST(Exact, TheTopSpeedCannotCrossASliverOrSwallowAPebble)
{
    for (const Vec2 size : {Vec2{800, 0.1F}, Vec2{1, 1}}) {
        const Sketch field{player + objectXml("stone", {400, 200}, size)};
        EXPECT_GE(play(field, "set speed 12, U 200").status().position.y, 200 + 44);
    }
}

TEST(Exact, TheCarDrivesAlongJoinedStonesWithoutCatching)
{
    const Sketch field{player + objectXml("stone", {432, 450}, {20, 300}) +
                       objectXml("stone", {432, 150}, {20, 300})};
    EXPECT_LT(play(field, "U 120").status().position.y, 200);
    EXPECT_EQ(play(field, "U 120").status().hits, 0);
}

TEST(Switching, ACarLeftOverlappingCanGetOutOnEveryMethod)
{
    for (const MethodInfo& method : testedGame().methods) {
        EXPECT_TRUE(getsAway("outline-points", method.name, {.down = true}, 100)) << method.name;
    }
}
