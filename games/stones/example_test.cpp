#include "support/example.hpp"

namespace example {
#include "example/main.cpp" // NOLINT(bugprone-suspicious-include)
} // namespace example

namespace {

example::World exampleStart(const Attempt& /*attempt*/) { return {}; }

Vec2 exampleStep(example::World& world, Keys keys, Speaker& speaker)
{
    example::step(world, keys, speaker);
    return world.car.centre;
}

} // namespace

TEST(Example, ItMovesByTheSameNumbersAsTheClassicLevel)
{
    expectToPlayAsClassic(example::tick, exampleStart, exampleStep);
}

TEST(Example, WhenTheCheersEndTheCarIsBackAtTheStart)
{
    Speaker speaker(assetFolders("stones", "sounds"), true);
    example::World world;
    world.car.centre = example::finish.centre;
    int ticks = 0;
    for (; exampleStep(world, {}, speaker) != example::start.centre && ticks < 1000; ++ticks) {
    }
    EXPECT_NEAR(ticks, 50 * speaker.seconds("cheers"), 1.5);
}
