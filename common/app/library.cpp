#include "app/library.hpp"

#include "system/places.hpp"

#include <algorithm>

namespace {

Path levelFolder(const Game& game) { return assetsFolder() / toPath(game.about.name) / "levels"; }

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
