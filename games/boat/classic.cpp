// The classic tutorial: a dot that can go anywhere on the map except on land.

#include "rules.hpp"

const Tuning classicTuning{
    .speed = 2, // pixels per tick, along each axis
    .penalty = 0,
};

void classicStep(World& world, Keys keys, Method aground, Report& report)
{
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
        const Circle moved{world.hull.centre + move, world.hull.radius};
        const std::optional<Vec2> touched = findShore(world, moved.centre, aground, report.marks);
        if (touched) {
            shore = touched;
            report.marks.refused(moved);
        } else {
            world.hull = moved;
        }
    }

    world.velocity = world.hull.centre - from;
    finishTick(world, from, shore, world.tuning.speed, report);
}
