#include "collision/angles.hpp"

namespace hittest {
namespace {

constexpr double radiansPerDegree = 3.14159265358979323846 / 180;

double withinATurn(float degrees)
{
    return degrees < -270 || degrees > 360 ? std::remainder(degrees, 360.0F) : degrees;
}

// The series sin x = x - x^3/3! + x^5/5! - ... is at its best near zero, so we first use the
// wave's symmetry to bring the angle, which may be from -270 to 450, between -90 and 90.
double sineOf(double degrees)
{
    degrees = std::min(degrees, 180 - degrees);
    degrees = std::max(degrees, -180 - degrees);
    const double x = degrees * radiansPerDegree;
    const double x2 = x * x;
    const double x4 = x2 * x2;
    // Taken in pairs, the terms can be worked out side by side.
    const double to3 = 1 - x2 * (1 / 6.0);
    const double to7 = 1 / 120.0 - x2 * (1 / 5040.0);
    const double to11 = 1 / 362880.0 - x2 * (1 / 39916800.0);
    const double to15 = 1 / 6227020800.0 - x2 * (1 / 1307674368000.0);
    return x * (to3 + x4 * to7 + x4 * x4 * (to11 + x4 * to15));
}

} // namespace

float sine(float degrees) { return static_cast<float>(sineOf(withinATurn(degrees))); }

float cosine(float degrees) { return static_cast<float>(sineOf(withinATurn(degrees) + 90)); }

float wrapped(float degrees)
{
    // The second fmod is for negative angles: -90 becomes 270. The abs turns -0 into 0.
    const float turn = std::fmod(degrees, 360.0F);
    return turn < 0 ? std::fmod(turn + 360, 360.0F) : std::abs(turn);
}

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
    const Vec2 ahead = forward(degrees);
    return v * -ahead.y + perpendicular(v) * ahead.x;
}

} // namespace hittest
