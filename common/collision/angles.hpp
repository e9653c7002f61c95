// Angles are in degrees. Heading 0 is up the screen, and headings grow clockwise.
//
// The C library's sin, cos and atan2 give slightly different answers on different computers, which
// would spoil replays. These use only + - * / and remainders, which are the same everywhere.
#pragma once

#include "collision/vec2.hpp"

namespace hittest {

constexpr float degreesPerRadian = 57.29577951F;

float sine(float degrees);
float cosine(float degrees);

// The same heading, from 0 up to but not including 360.
float wrapped(float degrees);

// The shortest turn from one heading to another, from -180 to 180.
inline float turnBetween(float from, float to) { return std::remainder(to - from, 360.0F); }

// One pixel forward along a heading.
inline Vec2 forward(float heading) { return {sine(heading), -cosine(heading)}; }

// The heading along which a vector points. A zero vector gives 0.
float headingOf(Vec2 v);

// A vector turned clockwise.
Vec2 rotated(Vec2 v, float degrees);

} // namespace hittest
