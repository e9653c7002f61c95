#include "level/properties.hpp"

#include <fmt/format.h>

namespace hittest_frame {

// FNV-1a over all that decides how a level plays. It must never change, or saved bests would be
// lost.
std::uint32_t fingerprintOf(const Level& level)
{
    std::uint32_t hash = 2166136261U;
    const auto mix = [&](const std::string& bytes) {
        for (const char byte : bytes) {
            hash = (hash ^ static_cast<unsigned char>(byte)) * 16777619U;
        }
    };
    mix(fmt::format("{} {} {} {};", level.area.right, level.area.bottom, level.classic,
                    level.pace));
    for (const Setting& setting : level.settings) {
        mix(setting.name + "=" + setting.value + ";");
    }
    std::vector<Object> objects = level.objects;
    objects.push_back(level.start);
    for (const Object& object : objects) {
        mix(fmt::format("{} {:.0f};", object.className, object.box.heading));
        for (const Vec2 point : object.path) {
            mix(fmt::format("{:.0f},{:.0f};", point.x, point.y));
        }
        for (const auto& [name, value] : object.properties) {
            mix(value == 0 ? "" : fmt::format("{}={};", name, value));
        }
    }
    const int width = static_cast<int>(level.area.right);
    for (int y = 0; level.terrain && y < static_cast<int>(level.area.bottom); ++y) {
        std::string row(width, '.');
        for (int x = 0; x < width; ++x) {
            row[x] = level.terrain->solid(x, y) ? '#' : '.';
        }
        mix(row);
    }
    return hash;
}

} // namespace hittest_frame
