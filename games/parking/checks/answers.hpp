// The functions that pupils write in this game's exercises.
#pragma once

#include "rules.hpp"

bool myBoxes(Box car, Box obstacle);
void myStep(World& world, Keys keys, Method touches, Report& report);
