// What an answer to this game's exercises may not call.
#pragma once

#include "checks/answers.hpp"

#include "exercise/ours.hpp"

OURS(void bounceOffWalls(World& world, Report& report));
OURS(void keepInBox(Vec2& centre, Vec2& velocity, Rect room));

// Exercise 3 may call anything that exercise 2 has had the pupil write.
#if HITTEST_EXERCISE == 2
#include "exercise/any_shape.hpp"

OURS(void bounceApart(World& world, Pair pair, Vec2 normal, Report& report));
OURS(void bounce(World& world, Impact impact, Report& report));
OURS(void impulse(World& world, Report& report));
OURS(void swept(World& world, Report& report));
#endif
