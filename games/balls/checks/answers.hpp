// The functions that pupils write in this game's exercises.
#pragma once

#include "rules.hpp"

void myBounce(Ball& a, Ball& b);
void myRoll(Vec2& centre, Vec2& velocity, Rect room);
