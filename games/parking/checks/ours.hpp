// What an answer to this game's exercises may not call.
#pragma once

#include "checks/answers.hpp"

#include "exercise/ours.hpp"

OURS(void classicStep(World& world, Keys keys, Method touches, Report& report));

// Exercise 3 may call anything that exercise 2 has had the pupil write.
#if HITTEST_EXERCISE == 2
#include "exercise/any_shape.hpp"

namespace hittest {
OURS(bool overlaps(Box a, Box b));
OURS(std::optional<Contact> contact(const Box& a, const Box& b));
OURS(Shadows widest(const std::array<Shadows, 4>& axes));
OURS(std::optional<Vec2> sharedPoint(const Polygon& a, const Polygon& b));
} // namespace hittest
OURS(bool rotatedBoxes(Box car, Box obstacle, Marks& marks));
#endif
