// The functions that pupils write in this game's exercises.
#pragma once

#include "rules.hpp"

bool myInside(const Polygon& outline, Vec2 point);
void myStep(World& world, Keys keys, Method touches, Report& report);
