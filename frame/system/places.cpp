#include "system/places.hpp"

#include "files/assets.hpp"
#include "system/text.hpp"

#include <cstdlib>

namespace hittest_frame {
namespace {

Path folderNamedBy(const Path& variable)
{
#if defined(_WIN32)
    const wchar_t* const value = _wgetenv(variable.c_str());
#else
    const char* const value = std::getenv(variable.c_str());
#endif
    return value == nullptr ? Path() : Path(value);
}

Path userData()
{
#if defined(_WIN32)
    return folderNamedBy("APPDATA");
#elif defined(__APPLE__)
    return folderNamedBy("HOME") / "Library/Application Support";
#else
    const Path chosen = folderNamedBy("XDG_DATA_HOME");
    return chosen.is_absolute() ? chosen : folderNamedBy("HOME") / ".local/share";
#endif
}

} // namespace

Path assetsFolder()
{
    Path folder = realPath(hittest::programFolder() / HITTEST_ASSETS_FROM_PROGRAMS);
    if (!std::filesystem::is_directory(folder)) { // then it was neither built nor installed here
        folder = realPath(hittest::asset("common").parent_path());
    }
    if (!std::filesystem::is_directory(folder)) {
        refuse(toText(folder), "the game's levels, pictures and sounds should be in this folder, "
                               "but it is missing");
    }
    return folder;
}

std::vector<Path> assetFolders(const std::string& game, const std::string& kind)
{
    return {realPath(assetsFolder() / toPath(game)) / kind, assetsFolder() / "common" / kind};
}

Path findAsset(const std::string& game, const std::string& kind, const std::string& name)
{
    for (const Path& folder : assetFolders(game, kind)) {
        if (exists(folder / toPath(name))) {
            return folder / toPath(name);
        }
    }
    refuse("assets/" + game + "/" + kind + "/" + name,
           "there is no such file; check its folder and its name, capital letters too");
}

Path userFolder(const std::string& game) { return userData() / "hittest" / toPath(game); }

} // namespace hittest_frame
