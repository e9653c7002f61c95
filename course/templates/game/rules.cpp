// Move about, and collect every coin.

#include "rules.hpp"

#include "level/level.hpp"

namespace {

constexpr float playerRadius = 24; // pixels
constexpr float coinRadius = 18;   // pixels

bool blocked(const World& world, Circle player)
{
    return overlaps(player, world.walls) || !contains(world.area, player);
}

// Try the move on a copy, and keep it only if the copy is clear.
void tryMove(World& world, Vec2 move)
{
    const Circle moved{world.player.centre + move, world.player.radius};
    if (!blocked(world, moved)) {
        world.player = moved;
    }
}

} // namespace

// Builds the World from a level.
World setup(const Level& level)
{
    World world;
    world.area = level.area;
    world.player = {level.start.box.centre, playerRadius};
    for (const Object& wall : objectsOf(level, "wall")) {
        world.walls.push_back(wall.box);
    }
    for (const Object& coin : objectsOf(level, "coin")) {
        world.coins.push_back(circleOf(coin, coinRadius));
    }
    checkStart(level, boundsOf(world.player), blocked(world, world.player));
    return world;
}

// One tick. There are 60 in a second.
void step(World& world, Keys keys, Method touches, Report& report)
{
    // Across and down are tried one at a time, so that the player slides along walls.
    const Vec2 move = unit(arrowDirection(keys)) * world.tuning.speed;
    tryMove(world, {move.x, 0});
    tryMove(world, {0, move.y});
    report.marks.shape(world.player, Ink::real);

    std::vector<Circle> left;
    for (const Circle& coin : world.coins) {
        if (touches(world.player, coin, report.marks)) {
            ++world.collected;
            report.event("coin", coin.centre);
        } else {
            left.push_back(coin);
        }
    }
    world.coins = left;
}

Status status(const World& world)
{
    const int coins = world.collected + static_cast<int>(world.coins.size());
    Status status;
    status.position = world.player.centre;
    status.tallies = {{"Coins", world.collected, coins}};
    status.goal = "Collect every coin";
    if (coins > 0 && world.coins.empty()) {
        status.outcome = Outcome::won;
    }
    return status;
}
