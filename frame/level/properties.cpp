#include "level/properties.hpp"

#include "level/xml.hpp"

#include <algorithm>
#include <cmath>

namespace hittest_frame {
namespace {

constexpr int longestTitle = 100; // letters
constexpr int fastestPace = 240;

void readProperty(const Setting& property, Level& level)
{
    const auto& [name, value, where] = property;
    const auto medal = static_cast<std::size_t>(
        std::find(medalNames.begin(), medalNames.end(), name) - medalNames.begin());
    if (name == "title") {
        level.title = value.empty() ? level.name : oneLine(value, longestTitle);
    } else if (name == "classic") {
        level.classic = toSwitch(property);
    } else if (name == "pace") {
        const double pace = toNumber(value).value_or(0);
        if (pace < 1 || pace > fastestPace || pace != std::floor(pace)) {
            refuse(where, "pace must be a whole number from 1 to 240, not " + inQuotes(value));
        }
        level.pace = static_cast<int>(pace);
    } else if (name == "edition") {
        level.edition = static_cast<int>(toNumberBetween(0, 100, value, name, where));
    } else if (medal < medalNames.size()) {
        level.medals.at(medal) = toNumberBetween(0, 1e9F, value, name, where);
    } else {
        level.settings.push_back(property);
    }
}

} // namespace

std::vector<std::string> mapPropertyNames()
{
    return {"title", "method", "classic", "pace", "gold", "silver", "bronze", "edition"};
}

std::string onlyUtf8(const std::string& text) { return pugi::as_utf8(pugi::as_wide(text)); }

Level levelNamedAfter(const Path& file)
{
    Level level;
    level.file = toText(file);
    level.name = level.title = onlyUtf8(toText(file.stem())); // or a best could not be saved
    return level;
}

Level readProperties(const XmlFile& map, const Path& file)
{
    Level level = levelNamedAfter(file);
    for (const Setting& property : map.properties(map.root())) {
        readProperty(property, level);
    }
    level.background = map.colour(map.root(), "backgroundcolor");
    return level;
}

} // namespace hittest_frame
