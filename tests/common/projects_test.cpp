// The three projects can be won, and lost. Each is taken in whole, in a namespace of its own.

#include "game/random.hpp"
#include "hittest.hpp"

#include <SFML/Graphics.hpp>
#include <gtest/gtest.h>

#include <deque>
#include <set>

// NOLINTBEGIN(bugprone-suspicious-include)
namespace breakout {
#include "../../course/projects/breakout/main.cpp"
} // namespace breakout
namespace platformer {
#include "../../course/projects/platformer/main.cpp"
} // namespace platformer
namespace sprites {
#include "../../course/projects/sprites/main.cpp"
} // namespace sprites
// NOLINTEND(bugprone-suspicious-include)

namespace breakout {

TEST(Projects, FollowingTheBallWinsBreakoutAndTheBallIsNeverInAnything)
{
    Speaker silent;
    for (std::uint32_t seed = 0; seed < 3; ++seed) {
        Random random(seed);
        World world;
        float aim = 0;
        for (int ticks = 0; ticks < 60 * 60 * 10 && !isOver(world); ++ticks) {
            aim = world.velocity.y < 0 ? random.between(-45, 45) : aim;
            const float off = world.ball.centre.x + aim - centreOf(boundsOf(world.paddle)).x;
            const bool goesLeft = off < -6;
            const bool goesRight = off > 6;
            step(world, {.left = goesLeft, .right = goesRight, .space = ticks % 2 == 0}, silent);
            const Circle core{world.ball.centre, world.ball.radius - 0.01F};
            ASSERT_FALSE(overlaps(core, walls));
            for (const Brick& brick : world.bricks) {
                ASSERT_TRUE(distance(core.centre, brick.box.centre) > 60 ||
                            !overlaps(core, brick.box));
            }
        }
        EXPECT_TRUE(world.bricks.empty()) << seed;
    }
}

TEST(Projects, HidingInACornerLosesBreakoutAndAHeldSpaceDoesNotStartAgain)
{
    Speaker silent;
    World world;
    for (int ticks = 0; ticks < 20'000 && !isOver(world); ++ticks) {
        step(world, {.left = true, .space = world.velocity != Vec2{} || ticks % 2 == 0}, silent);
    }
    step(world, {.space = true}, silent);
    EXPECT_EQ(world.lives, 0);
    step(world, {}, silent);
    step(world, {.space = true}, silent);
    EXPECT_EQ(world.lives, 3);
}

} // namespace breakout

namespace platformer {

// Tries every way of holding the keys for ten ticks at a time. Spikes lead back to the start, so
// all that can be reached can be reached in one game.
TEST(Projects, EveryGemOfThePlatformerAndItsDoorCanBeReached)
{
    Speaker silent;
    World first;
    std::vector<Rect> gems = std::exchange(first.gems, {Rect{}});
    bool reachedDoor = false;
    std::deque<World> open{first};
    std::set<std::array<int, 4>> seen;
    for (; !open.empty() && !(gems.empty() && reachedDoor); open.pop_front()) {
        for (int choice = 0; choice < 4; ++choice) {
            World world = open.front();
            for (int i = 0; i < 10; ++i) {
                step(world, {.up = choice < 2, .left = choice % 2 == 0, .right = choice % 2 == 1},
                     silent);
                ASSERT_FALSE(overlaps(world.body, map));
                std::erase_if(gems, [&](Rect gem) { return contains(gem, centreOf(world.body)); });
                reachedDoor = reachedDoor || overlaps(world.body, door);
            }
            const Tile tile = map.tileAt(centreOf(world.body) * 2); // to half a tile
            const int fall = world.ticksInAir == 0 ? 99 : static_cast<int>(world.velocity.y / 3);
            if (seen.insert({tile.column, tile.row, fall, choice}).second) {
                open.push_back(world);
            }
        }
    }
    EXPECT_EQ(gems.size(), 0U);
    EXPECT_TRUE(reachedDoor);

    World world;
    world.body = bodyIn(door);
    step(world, {}, silent);
    EXPECT_FALSE(world.won);
    world.gems = {door};
    step(world, {}, silent);
    EXPECT_TRUE(world.won);
}

} // namespace platformer

namespace sprites {

TEST(OnScreen, EachStarOfSpritesIsSometimesClearAndAWreckCostsALife)
{
    Speaker silent;
    const Pictures pictures;
    World world;
    for (int ticks = 0; ticks < 1100 && !world.stars.empty(); ++ticks) {
        World tried = world;
        tried.rocket.centre = world.stars.back();
        step(tried, {}, pictures, silent);
        tried.rocket = start;
        step(world, {}, pictures, silent);
        ASSERT_EQ(world.blast, 0) << "the start is not safe";
        world = tried.blast == 0 ? tried : world;
    }
    EXPECT_TRUE(world.stars.empty());

    world = World{};
    world.rocket.centre = world.wrecks[2].box.centre;
    for (int ticks = 0; ticks < 100; ++ticks) {
        step(world, {}, pictures, silent);
    }
    EXPECT_EQ(world.lives, 2);
}

} // namespace sprites
