#include "play/library.hpp"

#include "level/properties.hpp"
#include "level/tiled.hpp"
#include "screen/image.hpp"
#include "system/places.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <stdexcept>

namespace hittest_frame {
namespace {

Path levelFolder(const Game& game) { return assetsFolder() / toPath(game.about.name) / "levels"; }

// Hidden files are left out: a Mac puts one beside each file on a memory stick.
std::vector<Path> filesIn(const Path& folder)
{
    std::vector<Path> files;
    std::error_code missing;
    for (const Path& file : std::filesystem::directory_iterator(folder, missing)) {
        if (!toText(file.filename()).starts_with('.')) {
            files.push_back(file);
        }
    }
    std::sort(files.begin(), files.end(), [](const Path& a, const Path& b) {
        return std::pair(plainName(toText(a.stem())), a) <
               std::pair(plainName(toText(b.stem())), b);
    });
    return files;
}

// A JSON map cannot be played, but it is listed so that the menu can say why.
bool isMap(const Path& file) { return isOneOf(file, {".tmx", ".xml", ".tmj", ".json"}); }

std::set<Path> picturesShownBy(const std::vector<Path>& files)
{
    std::set<Path> shown;
    for (const Path& file : files) {
        try {
            for (const Path& picture : isMap(file) ? picturesIn(file) : std::vector<Path>()) {
                shown.insert(picture);
            }
        } catch (const std::runtime_error&) {
            // The menu says what is wrong with a map when it is selected.
        }
    }
    return shown;
}

void checkNames(const Game& game, const std::vector<Setting>& settings)
{
    const std::vector<std::string> knobs = namesOf(game.knobs);
    for (const Setting& setting : settings) {
        const auto& [name, value, where] = setting;
        if (!setting.isMethod() && std::find(knobs.begin(), knobs.end(), name) == knobs.end()) {
            refuse(where,
                   fmt::format("there is no knob or map property called {}; the knobs are {}, "
                               "and the other properties are {}",
                               inQuotes(name), listed(knobs), listed(mapPropertyNames())));
        }
    }
}

// If the first reading of a picture in doubt leaves no room to start, the other may.
Level loadPicture(const Game& game, const Path& file)
{
    Level level = readPictureLevel(file, game.about.painting);
    try {
        if (!level.doubt.empty()) {
            game.blank->start(level);
        }
        return level;
    } catch (const std::runtime_error&) {
        return swappedLevel(game, level);
    }
}

} // namespace

std::vector<Path> shippedLevels(const Game& game)
{
    std::vector<Path> files = filesIn(levelFolder(game));
    std::erase_if(files, [](const Path& file) { return !isMap(file); });
    if (files.empty()) {
        refuse(toText(levelFolder(game)), "the game's levels should be here, but there are none");
    }
    return files;
}

Path ownLevelFolder(const Game& game) { return userFolder(game.about.name) / "levels"; }

std::vector<Path> allLevels(const Game& game)
{
    std::vector<Path> levels = shippedLevels(game);
    const std::vector<Path> own = filesIn(ownLevelFolder(game));
    const std::set<Path> shown = game.about.hasTerrain ? picturesShownBy(own) : std::set<Path>();
    for (const Path& file : own) {
        if (isMap(file) || (game.about.hasTerrain && isUsablePicture(file) &&
                            !shown.contains(file.lexically_normal()))) {
            levels.push_back(file);
        }
    }
    return levels;
}

bool isInUse(const Game& game, const Path& level, const Path& picture)
{
    std::vector<Path> levels = allLevels(game);
    levels.push_back(level);
    std::set<Path> used = picturesShownBy(levels);
    used.insert(levels.begin(), levels.end());
    return std::any_of(used.begin(), used.end(),
                       [&](const Path& file) { return isSameFile(file, picture); });
}

bool isShipped(const Game& game, const Path& level)
{
    return level.parent_path() == levelFolder(game);
}

Level loadLevel(const Game& game, const Path& file)
{
    const About& about = game.about;
    if (isPicture(file) && !about.hasTerrain) {
        refuse(toText(file), "a picture alone cannot be a level of " + about.name +
                                 ", which has no terrain; draw a map in Tiled");
    }
    Level level = isPicture(file) ? loadPicture(game, file)
                                  : readLevel(file, about.classes, about.hasTerrain);
    checkNames(game, level.settings);
    return level;
}

Level swappedLevel(const Game& game, const Level& level)
{
    return readPictureLevel(toPath(level.file), game.about.painting,
                            level.isSwapped ? Reading::first : Reading::other);
}

Path findLevel(const Game& game, const std::string& reference, const Path& folder,
               const std::string& where)
{
    std::vector<std::string> names;
    for (const Path& file : allLevels(game)) {
        names.push_back(levelNamedAfter(file).name);
        if (plainName(names.back()) == plainName(reference)) {
            return file;
        }
    }
    const Path path = toPath(reference);
    if (!path.has_extension() && !path.has_parent_path()) {
        refuse(where, "there is no level called " + inQuotes(reference) + "; the levels are " +
                          listed(names));
    }
    return pathFrom(folder, reference);
}

std::string referenceTo(const Game& game, const Path& level, const Path& folder)
{
    if (isShipped(game, level)) {
        return toText(level.stem());
    }
    // On Windows there is no way from one drive or network share to another.
    const Path real = realPath(level);
    const Path way = real.lexically_proximate(realPath(folder));
    const std::string path = toText(realPath(pathFrom(folder, toText(way))) == real ? way : real);
    if (path != onlyUtf8(path) || path != trimmed(path)) {
        refuse(onlyUtf8(toText(level)),
               "a recording could not find this level again, as its name or "
               "its folder's is not UTF-8, or has a space at one end; rename it");
    }
    return toPath(path).has_extension() ? path
                                        : toText("." / toPath(path)); // or it would be a name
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

std::vector<std::string> bestKeys(const Game& game, const Level& level)
{
    const std::string first = isShipped(game, toPath(level.file))
                                  ? level.name
                                  : fmt::format("{}#{:08x}", level.name, fingerprintOf(level));
    std::vector<std::string> keys;
    for (int edition = level.edition + (level.classic ? 0 : game.about.edition); edition > 0;
         --edition) {
        keys.push_back(fmt::format("{} (edition {})", first, edition));
    }
    keys.push_back(first);
    return keys;
}

std::string bestKey(const Game& game, const Level& level) { return bestKeys(game, level).front(); }

} // namespace hittest_frame
