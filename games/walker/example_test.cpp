#include "support/example.hpp"

namespace example {
#include "example/main.cpp" // NOLINT(bugprone-suspicious-include)
} // namespace example

namespace {

example::World exampleStart(const Attempt& /*attempt*/) { return {}; }

Vec2 exampleStep(example::World& world, Keys keys, Speaker& speaker)
{
    example::step(world, keys, speaker);
    return centreOf(world.body);
}

} // namespace

TEST(Example, ItMovesByTheSameNumbersAsTheClassicLevel)
{
    expectToPlayAsClassic(example::tick, exampleStart, exampleStep);
}
