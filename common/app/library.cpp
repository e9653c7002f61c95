#include "app/library.hpp"

#include "system/places.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace {

Path levelFolder(const Game& game) { return assetsFolder() / toPath(game.about.name) / "levels"; }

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

} // namespace

std::vector<Path> levelFiles(const Game& game)
{
    std::vector<Path> files;
    std::error_code error;
    for (const Path& file : std::filesystem::directory_iterator(levelFolder(game), error)) {
        if (file.extension() == ".tmx") {
            files.push_back(file);
        }
    }
    if (files.empty()) {
        refuse(toText(levelFolder(game)), "the game's levels should be here, but there are none");
    }
    std::sort(files.begin(), files.end());
    return files;
}

Path findLevel(const Game& game, const std::string& reference, const Path& folder,
               const std::string& where)
{
    std::vector<std::string> names;
    for (const Path& file : levelFiles(game)) {
        names.push_back(toText(file.stem()));
        if (plainName(names.back()) == plainName(reference)) {
            return file;
        }
    }
    const Path path = toPath(reference);
    if (!path.has_extension() && !path.has_parent_path()) {
        refuse(where, "there is no level called " + inQuotes(reference) + "; the levels are " +
                          listed(names));
    }
    return folder / path;
}

std::string referenceTo(const Game& game, const Path& level, const Path& folder)
{
    if (level.parent_path() == levelFolder(game)) {
        return toText(level.stem());
    }
    return toText(std::filesystem::proximate(std::filesystem::absolute(level), folder));
}

Path solutionFile(const Path& level)
{
    return (level.parent_path().parent_path() / "solutions" / level.filename())
        .replace_extension(".toml");
}

Path flawFile(const Game& game, const std::string& method)
{
    return levelFolder(game).parent_path() / "flaws" / toPath(method + ".toml");
}

std::string bestKey(const Game& game, const Level& level)
{
    if (toPath(level.file).parent_path() == levelFolder(game)) {
        return level.name;
    }
    return fmt::format("{}#{:08x}", level.name, fingerprintOf(level));
}
