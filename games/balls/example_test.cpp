#include "support/example.hpp"

#include "rules.hpp"

namespace example {
#include "example/main.cpp" // NOLINT(bugprone-suspicious-include)
} // namespace example

namespace {

// Each throws its ball in at random, so the example is given the game's.
example::World exampleStart(const Attempt& attempt)
{
    const Ball ball = worldOf<World, Method>(attempt).balls.front();
    return {ball.shape.centre, ball.velocity};
}

Vec2 exampleStep(example::World& world, Keys keys, Speaker& speaker)
{
    example::step(world, keys, speaker);
    return world.centre;
}

} // namespace

TEST(Example, ItMovesByTheSameNumbersAsTheClassicLevel)
{
    expectToPlayAsClassic(example::tick, exampleStart, exampleStep);
}
