// Helps the checks to make their cases and put them into words.

#include "exercise/exercise.hpp"

#include <algorithm>
#include <cmath>

std::optional<WrongAnswer> compared(bool expected, bool actual, const std::string& meaning,
                                    const Marks& picture)
{
    if (actual == expected) {
        return std::nullopt;
    }
    return WrongAnswer{fmt::format("{} (true means that {})", expected, meaning),
                       fmt::to_string(actual), picture};
}

std::string inWords(Vec2 point)
{
    return fmt::format("({:.5g}, {:.5g})", point.x + 0.0F, point.y + 0.0F);
}

std::string inWords(Circle circle)
{
    return fmt::format("centre {} and radius {:.5g}", inWords(circle.centre), circle.radius);
}

std::string inWords(Rect rect)
{
    return fmt::format("x {:.5g} to {:.5g} and y {:.5g} to {:.5g}", rect.left, rect.right, rect.top,
                       rect.bottom);
}

std::string inWords(Box box)
{
    return fmt::format("centre {}, size {:.5g} by {:.5g} and heading {:.5g}", inWords(box.centre),
                       box.size.x, box.size.y, box.heading);
}

float wholeBetween(Random& random, float low, float high)
{
    return std::floor(random.between(low, high + 1));
}

float tenthsBetween(Random& random, float low, float high)
{
    return wholeBetween(random, 10 * low, 10 * high) / 10;
}

float closeCall(Random& random)
{
    const float side = random.between(0, 1) < 0.5F ? -1 : 1;
    return side * tenthsBetween(random, 0.1F, 0.9F);
}

std::shared_ptr<Mask> maskWith(const std::vector<Rect>& solids, Marks& picture)
{
    auto mask = std::make_shared<Mask>(400, 300);
    for (const Rect& solid : solids) {
        picture.pixels(solid, true);
        for (int y = static_cast<int>(solid.top); y < static_cast<int>(solid.bottom); ++y) {
            for (int x = static_cast<int>(solid.left); x < static_cast<int>(solid.right); ++x) {
                mask->fill(x, y);
            }
        }
    }
    return mask;
}
