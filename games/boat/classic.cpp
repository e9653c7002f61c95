// The classic tutorial: a dot that can go anywhere on the map except on land.

#include "rules.hpp"

const Tuning classicTuning{
    .speed = 2, // pixels per tick, along each axis
    .penalty = 0,
};

void classicStep(World& world, Keys keys, Method aground, Report& report)
{
    // The judge is the chosen collision method, unless that has got the player stuck.
    const Method judge = rescueIfStuck(world, aground, report.marks);
    const Vec2 from = world.hull.centre;
    const Vec2 wanted = arrowDirection(keys) * world.tuning.speed;

    // Each arrow makes a move of its own, which is refused if it would end on land.
    // Two arrows together make two moves, so a diagonal is faster than a straight line.
    std::vector<Vec2> moves{wanted};
    if (wanted.x != 0 && wanted.y != 0) {
        moves = {{wanted.x, 0}, {0, wanted.y}};
    }
    std::optional<Vec2> shore;
    for (const Vec2 move : moves) {
        if (const std::optional<Vec2> touched = sail(world, move, judge, report.marks)) {
            shore = touched;
        }
    }

    world.velocity = world.hull.centre - from;
    finishTick(world, from, shore, world.tuning.speed, report);
}
