#include "judge/source.hpp"

#include <algorithm>
#include <array>

namespace {

// Pupils write over the starters themselves, so only these are left to know them by.
// `judge-answer fingerprint FILE` gives the number for one that has changed.
constexpr std::array<std::uint32_t, 14> starters{
    609116679U,  2167043172U, // asteroids
    3562987941U, 3255451462U, // balls
    2600245751U, 3880156580U, // boat
    1658846704U, 3917596027U, // parking
    3171271336U, 3286802269U, // race
    1382100631U, 3485259098U, // stones
    2877263475U, 819428760U,  // walker
};

bool isBlank(char byte) { return static_cast<unsigned char>(byte) <= ' '; }

std::string withoutByteOrderMark(const std::string& source)
{
    return source.substr(source.starts_with("\xEF\xBB\xBF") ? 3 : 0);
}

} // namespace

std::string refusalOf(const std::string& source)
{
    if (source.starts_with("\xFF\xFE") || source.starts_with("\xFE\xFF")) {
        return "it is saved as UTF-16, so save it again with the encoding UTF-8.";
    }
    if (source.find('\0') != std::string::npos || source.starts_with("{\\rtf")) {
        return "it is not plain text, but something like a picture, a zip or a word processor's "
               "file.";
    }
    if (source.size() > longestSource) {
        return "it is over the limit of " + std::to_string(longestSource / 1000) + " kB.";
    }
    const std::string text = withoutByteOrderMark(source);
    return std::all_of(text.begin(), text.end(), isBlank) ? "it is empty." : "";
}

std::uint32_t fingerprintOfCode(const std::string& source)
{
    const std::string text = withoutByteOrderMark(source);
    std::uint32_t hash = 2166136261U; // this is FNV-1a
    for (std::size_t i = 0; i < text.size(); ++i) {
        if (text.compare(i, 2, "//") == 0) {
            i = std::min(text.find('\n', i), text.size());
        } else if (text.compare(i, 2, "/*") == 0) {
            i = std::min(text.find("*/", i + 2), text.size()) + 1;
        } else if (!isBlank(text[i])) {
            hash = (hash ^ static_cast<unsigned char>(text[i])) * 16777619U;
        }
    }
    return hash;
}

bool isStarter(const std::string& source)
{
    return std::count(starters.begin(), starters.end(), fingerprintOfCode(source)) > 0;
}
