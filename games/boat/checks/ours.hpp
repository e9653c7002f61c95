// What an answer to this game's exercises may not call.
#pragma once

#include "checks/answers.hpp"

#include "exercise/ours.hpp"

OURS(void classicStep(World& world, Keys keys, Method aground, Report& report));

// Exercise 3 may call anything that exercise 2 has had the pupil write.
#if HITTEST_EXERCISE == 2
#include "exercise/any_shape.hpp"

OURS(std::optional<Vec2> wholeDisc(const World& world, Circle hull, Marks& marks));
#endif
