#include "collision/angles.hpp"

#include <cmath>

namespace {

constexpr double radiansPerDegree = 3.14159265358979323846 / 180;

// The series sin x = x - x^3/3! + x^5/5! - ... is at its best near zero, so we first use the
// wave's symmetry to bring the angle between -90 and 90.
double sineOf(double degrees)
{
    degrees = std::remainder(degrees, 360);
    if (degrees > 90) {
        degrees = 180 - degrees;
    } else if (degrees < -90) {
        degrees = -180 - degrees;
    }
    const double x = degrees * radiansPerDegree;
    double term = x;
    double sum = x;
    for (int power = 3; power <= 15; power += 2) {
        term *= -x * x / (power * (power - 1));
        sum += term;
    }
    return sum;
}

} // namespace

float sine(float degrees) { return static_cast<float>(sineOf(degrees)); }

float cosine(float degrees) { return static_cast<float>(sineOf(degrees + 90.0)); }

float wrapped(float degrees)
{
    // The second fmod is for negative angles: -90 becomes 270.
    const float turn = std::fmod(degrees, 360.0F);
    return turn < 0 ? std::fmod(turn + 360, 360.0F) : std::abs(turn);
}

float turnBetween(float from, float to) { return std::remainder(to - from, 360.0F); }

Vec2 forward(float heading) { return {sine(heading), -cosine(heading)}; }

// Guess the nearest of up, right, down and left, then correct the guess. The tangent of a small
// angle is nearly the angle itself, so each correction leaves a far smaller error than the last.
float headingOf(Vec2 v)
{
    if (v == Vec2{}) {
        return 0;
    }
    float heading = v.y < 0 ? 0 : 180;
    if (std::abs(v.x) > std::abs(v.y)) {
        heading = v.x > 0 ? 90 : 270;
    }
    for (int correction = 0; correction < 4; ++correction) {
        const Vec2 guess = forward(heading);
        heading += cross(guess, v) / dot(guess, v) * degreesPerRadian;
    }
    return wrapped(heading);
}

Vec2 rotated(Vec2 v, float degrees)
{
    return v * cosine(degrees) + perpendicular(v) * sine(degrees);
}
