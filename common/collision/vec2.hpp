// A Vec2 is a place or a movement, in pixels. X points right and Y points down.
#pragma once

#include <algorithm>
#include <cmath>

namespace hittest {

struct Vec2 {
    float x = 0;
    float y = 0;

    bool operator==(const Vec2& other) const = default;
};

inline Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.y + b.y}; }
inline Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
inline Vec2 operator-(Vec2 v) { return {-v.x, -v.y}; }
inline Vec2 operator*(Vec2 v, float factor) { return {v.x * factor, v.y * factor}; }
inline Vec2 operator*(float factor, Vec2 v) { return v * factor; }
inline Vec2 operator/(Vec2 v, float divisor) { return {v.x / divisor, v.y / divisor}; }
inline void operator+=(Vec2& a, Vec2 b) { a = a + b; }
inline void operator-=(Vec2& a, Vec2 b) { a = a - b; }
inline void operator*=(Vec2& v, float factor) { v = v * factor; }
inline void operator/=(Vec2& v, float divisor) { v = v / divisor; }

// Positive when a and b point the same way, zero at a right angle, negative when they are opposed.
// If b has length 1, this is how far a reaches along b.
inline float dot(Vec2 a, Vec2 b) { return a.x * b.x + a.y * b.y; }

// Positive when b points to the right of a, negative to the left, zero when they are parallel.
inline float cross(Vec2 a, Vec2 b) { return a.x * b.y - a.y * b.x; }

// The same vector after a quarter turn clockwise.
inline Vec2 perpendicular(Vec2 v) { return {-v.y, v.x}; }

inline float lengthSquared(Vec2 v) { return dot(v, v); }
inline float length(Vec2 v) { return std::sqrt(lengthSquared(v)); }
inline float distance(Vec2 a, Vec2 b) { return length(b - a); }

// The same direction with length 1. A zero vector has no direction, and stays zero.
inline Vec2 unit(Vec2 v)
{
    const float size = length(v);
    return size > 0 ? v / size : Vec2{};
}

// The point a share of the way from a to b: 0 gives a, and 1 gives b.
inline Vec2 between(Vec2 a, Vec2 b, float share) { return a + (b - a) * share; }

// A velocity after a bounce off a surface. The normal sticks out of the surface and has length 1.
// Taking away the part that goes into the surface would leave a slide. Twice that sends it back.
inline Vec2 reflected(Vec2 velocity, Vec2 normal)
{
    return velocity - normal * (2 * dot(velocity, normal));
}

// Moves a number towards a target by at most `step`, and never past it.
inline float approach(float value, float target, float step)
{
    return value < target ? std::min(value + step, target) : std::max(value - step, target);
}

inline float clamped(float value, float low, float high) { return std::clamp(value, low, high); }

} // namespace hittest
