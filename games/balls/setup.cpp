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

// Every pair in a heap has to be looked at in every tick, and a heap of thousands has millions.
void checkForHeaps(const World& world, const std::vector<Object>& objects)
{
    const int deepestHeap = 50; // balls
    std::vector<Circle> circles;
    for (const Ball& ball : world.balls) {
        circles.push_back(ball.shape);
    }
    const Grid grid(circles, world.table, usualRadius);
    for (std::size_t i = 1; i < circles.size(); ++i) {
        int overlapping = 0;
        for (const std::size_t other :
             grid.circlesNear(grown(boundsOf(circles[i]), grid.cellSize / 2))) {
            overlapping += other != i && overlaps(circles[i], circles[other]) ? 1 : 0;
        }
        if (overlapping > deepestHeap) {
            refuse(objects[i - 1].where, "this ball overlaps more than the limit of " +
                                             std::to_string(deepestHeap) +
                                             " others; spread them out");
        }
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
        world.targets.push_back(
            {circleOf(target, usualRadius), target.properties.at("gentle") == 1});
    }

    const Circle player{level.start.box.centre, usualRadius};
    checkStart(level, boundsOf(player), inAWall(world, player));
    world.balls.push_back({player, {}, level.start.properties.at("rubber") == 1});
    const std::vector<Object> balls = objectsOf(level, "ball");
    for (const Object& object : balls) {
        const Circle ball = circleOf(object, usualRadius);
        if (inAWall(world, ball)) {
            refuse(object.where, "this ball is in a wall or off the table; move it to a free spot");
        }
        world.balls.push_back({ball, {}, object.properties.at("rubber") == 1});
    }
    checkForHeaps(world, balls);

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

std::string troubleWith(const World& world, const Object& object)
{
    if (object.className != "target") {
        return "";
    }
    const Circle target = circleOf(object, usualRadius);
    if (world.hasCue && overlaps(target, world.balls.front().shape)) {
        return "is where the ball starts, so it is collected at once";
    }
    for (const Wall& wall : world.walls) {
        if (contains(wall.bounds, target.centre) && contains(wall.outline, target.centre) &&
            distance(target.centre, nearestOnOutline(wall.outline, target.centre)) >=
                target.radius) {
            return "is inside a wall, where it cannot be reached";
        }
    }
    return "";
}
