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
    return fmt::format("centre {} and radius {}", inWords(circle.centre), circle.radius);
}

std::string inWords(Rect rect)
{
    return fmt::format("x {} to {} and y {} to {}", rect.left, rect.right, rect.top, rect.bottom);
}

std::string inWords(Box box)
{
    return fmt::format("centre {}, size {} by {} and heading {:.5g}", inWords(box.centre),
                       box.size.x, box.size.y, box.heading);
}

float wholeBetween(Random& random, float low, float high)
{
    return std::floor(random.between(low, high + 1));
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

std::vector<Keys> ticksOf(const std::vector<std::string>& entries)
{
    std::vector<Keys> ticks;
    for (const std::string& entry : entries) {
        const auto has = [&](char letter) { return entry.find(letter) != std::string::npos; };
        ticks.insert(ticks.end(), std::stoi(entry.substr(entry.find(' '))),
                     {has('U'), has('D'), has('L'), has('R')});
    }
    return ticks;
}

std::string afterKeys(const std::vector<std::string>& entries, int tick)
{
    std::string words;
    for (const std::string& entry : entries) {
        std::vector<std::string> names;
        for (const std::string name : {"Up", "Down", "Left", "Right"}) {
            if (entry.find(name.front()) != std::string::npos) {
                names.push_back(name);
            }
        }
        const int ticks = std::min(std::stoi(entry.substr(entry.find(' '))), tick);
        if (ticks > 0) {
            words +=
                fmt::format("{}{} for {} tick{}", words.empty() ? "After " : ", then ",
                            names.empty() ? "no key" : listed(names), ticks, ticks == 1 ? "" : "s");
        }
        tick -= ticks;
    }
    return words;
}
