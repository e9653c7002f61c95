// What an answer to this game's exercises may not call.
#pragma once

#include "checks/answers.hpp"

#include "exercise/ours.hpp"

OURS(void classicStep(World& world, Keys keys, Method onGrass, Report& report));

// Exercise 3 may call anything that exercise 2 has had the pupil write.
#if HITTEST_EXERCISE == 2
#include "exercise/any_shape.hpp"

OURS(float fourWheels(Box car, Box moved, const Mask& grass, Marks& marks));
OURS(float sweptWheels(Box car, Box moved, const Mask& grass, Marks& marks));
#endif
