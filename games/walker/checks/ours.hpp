// What an answer to this game's exercises may not call.
#pragma once

#include "checks/answers.hpp"

#include "exercise/any_shape.hpp"

OURS(Edges slideAndStep(Rect& body, Vec2 move, const World& world, Marks& marks));
OURS(void classicStep(World& world, Keys keys, Method method, Report& report));
