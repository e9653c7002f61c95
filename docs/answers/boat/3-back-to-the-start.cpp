// A model answer to exercise 3 of boat.

#include "rules.hpp"

void mySail(World& world, Vec2& saved, Keys keys, Method aground, Marks& marks)
{
    world.hull.centre += arrowDirection(keys) * world.tuning.speed;
    if (aground(world, world.hull, marks)) {
        world.hull.centre = saved;
    }
    saved = world.hull.centre; // the latest place that is known to be water
}
