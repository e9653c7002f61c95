// What an answer to this game's exercises may not call.
#pragma once

#include "exercise/ours.hpp"

// An inline function has to be marked before it is defined.
#if HITTEST_EXERCISE == 2
namespace hittest {
struct Circle;
OURS(inline bool overlaps(Circle a, Circle b));
} // namespace hittest
#endif

#include "checks/answers.hpp"

#if HITTEST_EXERCISE == 2
#include "exercise/any_shape.hpp"

namespace hittest {
OURS(std::optional<Contact> contact(Circle a, Circle b));
OURS(std::optional<Hit> sweep(Circle circle, Vec2 move, Circle obstacle));
} // namespace hittest
OURS(bool circles(Circle circle, Vec2 move, Circle rock, Marks& marks));
OURS(bool sweptCircles(Circle circle, Vec2 move, Circle rock, Marks& marks));
OURS(bool myHit(Rect shot, Rect rock));
OURS(bool bySquares(Circle a, Circle b));
#endif
