// Builds the World from a level.

#include "rules.hpp"

#include "level/level.hpp"

#include <algorithm>
#include <cmath>

namespace {

constexpr float usualRadius = 16; // pixels
constexpr Colour wood = rgb(0xB9814E);

// A random place with room all round it, and a random velocity that is not too slow.
void throwIn(World& world)
{
    const float room = usualRadius + 30; // pixels
    const float fastest = classicTuning.speed;
    const float slowest = std::min(2.0F, fastest / 2); // pixels per tick

    Random& random = world.random;
    Ball& ball = world.balls.front();
    const Rect space = grown(world.table, -room);
    const Vec2 place{random.between(space.left, space.right),
                     random.between(space.top, space.bottom)};
    if (!inAWall(world, {place, room})) {
        ball.shape.centre = place;
    }
    while (length(ball.velocity) < slowest) {
        ball.velocity = {random.between(-fastest, fastest), random.between(-fastest, fastest)};
    }
}

} // namespace

World setup(const Level& level)
{
    World world;
    world.table = level.area;
    world.cloth = level.background.value_or(usualCloth);
    world.random = Random(level.seed);
    world.hasCue = !level.classic;
    world.aim = level.start.box.heading;

    for (const Object& wall : objectsOf(level, "wall")) {
        world.walls.push_back(
            {solidOutlineOf(wall), wall.colour.value_or(wood), boundsOf(wall.outline)});
        for (std::size_t i = 0; i < wall.outline.size(); ++i) {
            world.edges.push_back(edgeOf(wall.outline, i));
        }
    }
    for (const Object& target : objectsOf(level, "target")) {
        world.targets.push_back({circleOf(target, usualRadius)});
    }

    const Circle player{level.start.box.centre, usualRadius};
    checkStart(level, boundsOf(player), inAWall(world, player));
    world.balls.push_back({player, {}, level.start.properties.at("rubber") == 1});
    for (const Object& object : objectsOf(level, "ball")) {
        const Circle ball = circleOf(object, usualRadius);
        if (inAWall(world, ball)) {
            refuse(object.where, "this ball is in a wall or off the table; move it to a free spot");
        }
        world.balls.push_back({ball, {}, object.properties.at("rubber") == 1});
    }

    const int crowd = static_cast<int>(std::lround(level.start.properties.at("crowd")));
    if (crowd > 0) {
        if (!level.objects.empty() || level.classic) {
            refuse(level.start.where, "a crowd needs the table to itself; remove the other objects "
                                      "and classic, or set crowd to 0");
        }
        world.isCrowd = true;
        world.hasCue = false;
        gatherCrowd(world, crowd);
    } else if (level.classic) {
        throwIn(world);
    }
    return world;
}
