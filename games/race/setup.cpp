// Builds the World from a level.

#include "rules.hpp"

#include "level/level.hpp"

namespace {

// The first point of a line that is on the road, or else its start.
Vec2 firstOnRoad(Segment line, const Mask& grass)
{
    const int pixels = static_cast<int>(distance(line.from, line.to));
    for (int i = 0; i < pixels; ++i) {
        const Vec2 point = line.from + unit(line.to - line.from) * static_cast<float>(i);
        if (!grass.solid(point)) {
            return point;
        }
    }
    return line.from;
}

// A checkpoint is a line down the middle of its rectangle.
Checkpoint checkpointFrom(Box rectangle, const Mask& grass)
{
    const Box box = lengthwise(rectangle);
    const Segment line{toLevel(box, {0, -box.size.y / 2}), toLevel(box, {0, box.size.y / 2})};
    return {line,
            perpendicular(forward(box.heading)),
            {firstOnRoad(line, grass), firstOnRoad({line.to, line.from}, grass)}};
}

} // namespace

World setup(const Level& level)
{
    World world;
    world.grass = level.terrain;
    world.random = Random(level.seed);

    const std::vector<Object> checkpoints = objectsOf(level, "checkpoint");
    if (checkpoints.size() == 1) {
        refuse(checkpoints.back().where, "a lap needs two checkpoints or more; add another");
    }
    for (const Object& checkpoint : checkpoints) {
        world.checkpoints.push_back(checkpointFrom(checkpoint.box, *world.grass));
    }
    for (const Object& pit : objectsOf(level, "pit")) {
        world.pits.push_back(lengthwise(pit.box));
    }
    for (const Object& wall : objectsOf(level, "wall", 1000)) {
        const bool isRound = wall.shape == Shape::ellipse;
        const Box box = isRound ? boxOf(boundsOf(circleOf(wall, 0))) : wall.box;
        world.walls.push_back({box, isRound, wall.properties.at("painted") == 1});
    }
    const Box car{level.start.box.centre, racerSize, level.start.box.heading};
    Marks unseen;
    checkStart(level, boundsOf(car),
               sweptWheels(car, car, *world.grass, unseen) > 0 || !isClear(world, car));
    faceForwards(world, car);
    world.racers = {{car}};
    world.classic = level.classic;
    world.ticksPerSecond = level.pace;
    world.startTick = checkpoints.empty() || level.classic ? 0 : countdownTicks;
    return world;
}
