#include "files/assets.hpp"

#include <algorithm>
#include <array>
#include <fstream>
#include <sstream>
#include <vector>

#if defined(_WIN32)
#define NOGDI // which has a Polygon of its own
#include <windows.h>
#elif defined(__APPLE__)
#include <mach-o/dyld.h>
#endif

namespace hittest {
namespace {

namespace fs = std::filesystem;

fs::path programFile()
{
#if defined(_WIN32)
    std::vector<wchar_t> name(32768);
    GetModuleFileNameW(nullptr, name.data(), static_cast<DWORD>(name.size()));
    return name.data();
#elif defined(__APPLE__)
    std::array<char, 4096> name{};
    std::uint32_t size = name.size();
    _NSGetExecutablePath(name.data(), &size);
    return name.data();
#else
    return "/proc/self/exe";
#endif
}

fs::path systemFonts()
{
#if defined(_WIN32)
    std::array<wchar_t, MAX_PATH> windows{};
    GetWindowsDirectoryW(windows.data(), MAX_PATH);
    return fs::path(windows.data()) / "Fonts";
#elif defined(__APPLE__)
    return "/System/Library/Fonts";
#else
    return "/usr/share/fonts";
#endif
}

// A folder that may not be looked into counts as empty.
bool isThere(const fs::path& path)
{
    std::error_code ignored;
    return fs::exists(path, ignored);
}

} // namespace

fs::path programFolder()
{
    std::error_code unresolved;
    const fs::path real = fs::canonical(programFile(), unresolved);
    return (unresolved ? programFile() : real).parent_path();
}

fs::path asset(const std::string& name)
{
    const fs::path within(std::u8string(name.begin(), name.end()));
    fs::path nearest;
    for (fs::path folder = programFolder();; folder = folder.parent_path()) {
        if (isThere(folder / "assets" / within)) {
            return folder / "assets" / within;
        }
        if (nearest.empty() && isThere(folder / "assets")) {
            nearest = folder;
        }
        if (folder == folder.parent_path()) {
            return (nearest.empty() ? programFolder() : nearest) / "assets" / within;
        }
    }
}

fs::path fontFile()
{
    fs::path font = asset("font.ttf");
    if (isThere(font)) {
        return font;
    }
    // The best comes first. Each has Latin and Cyrillic letters.
    const std::array<fs::path, 7> names{"OpenSans-Semibold.ttf",
                                        "OpenSans-SemiBold.ttf",
                                        "DejaVuSans.ttf",
                                        "LiberationSans-Regular.ttf",
                                        "NotoSans-Regular.ttf",
                                        "Arial.ttf",
                                        "arial.ttf"};
    std::ptrdiff_t best = std::ssize(names);
    std::error_code ignored;
    for (const fs::path& file : fs::recursive_directory_iterator(
             systemFonts(), fs::directory_options::skip_permission_denied, ignored)) {
        const std::ptrdiff_t rank =
            std::find(names.begin(), names.end(), file.filename()) - names.begin();
        if (rank < best) {
            best = rank;
            font = file;
        }
    }
    return font;
}

std::string bytesOf(const fs::path& file)
{
    std::ostringstream bytes;
    bytes << std::ifstream(file, std::ios::binary).rdbuf();
    return bytes.str();
}

std::string nameOf(const fs::path& file)
{
    const std::u8string name = file.generic_u8string();
    return {name.begin(), name.end()};
}

} // namespace hittest
