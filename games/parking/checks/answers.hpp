// The functions that pupils write in this game's exercises.
#pragma once

#include "game/explained.hpp"
#include "rules.hpp"

bool myBoxes(Box car, Box obstacle);
void myStep(World& world, Keys keys, Method touches, Report& report);

// The exercise is about the other cars, so a move over the level's edge is refused for it.
inline void stepWithAnswer(World& world, Keys keys, Method touches, Report& report)
{
    Marks unseen;
    const Car moved = drive(world.car, keys, world.tuning.speed, world.tuning.turnRate);
    (overTheEdge(world.area, moved.body, unseen) ? classicStep : myStep)(world, keys, touches,
                                                                         report);
}
