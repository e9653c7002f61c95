// The functions that pupils write in this game's exercises.
#pragma once

#include "rules.hpp"

Rect myMove(Rect body, Vec2 move, const World& world);
void myStep(World& world, Keys keys, Method method, Report& report);
