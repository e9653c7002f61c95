// The functions that pupils write in this game's exercises.
#pragma once

#include "rules.hpp"

bool myCircles(Circle a, Circle b);
bool myHit(Rect shot, Rect rock);

inline bool bySquares(Circle a, Circle b) { return myHit(boundsOf(a), boundsOf(b)); }
