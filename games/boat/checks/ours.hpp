// What an answer to this game's exercises may not call.
#pragma once

#include "checks/answers.hpp"

#include "exercise/any_shape.hpp"

OURS(std::optional<Vec2> wholeDisc(const World& world, Circle hull, Marks& marks));
OURS(void classicStep(World& world, Keys keys, Method aground, Report& report));
