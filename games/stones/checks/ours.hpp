// What an answer to this game's exercises may not call.
#pragma once

#include "checks/answers.hpp"

#include "exercise/any_shape.hpp"

namespace hittest {
OURS(bool contains(const Polygon& polygon, Vec2 point));
OURS(std::optional<Vec2> sharedPoint(const Polygon& a, const Polygon& b));
} // namespace hittest
OURS(void classicStep(World& world, Keys keys, Method touches, Report& report));
