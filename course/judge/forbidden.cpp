#include "judge/forbidden.hpp"

#include "judge/tokens.hpp"
#include "system/text.hpp"

#include <algorithm>
#include <numeric>
#include <set>

namespace {

// The standard library's have no dot, but for a few of C's. Ours end in .hpp, and are at most one
// folder down or up.
bool mayBeIncluded(std::string name)
{
    const std::set<std::string> ofC{
        "assert.h", "ctype.h",  "errno.h",  "fenv.h",   "float.h",   "inttypes.h", "iso646.h",
        "limits.h", "locale.h", "math.h",   "stdarg.h", "stdbool.h", "stddef.h",   "stdint.h",
        "stdio.h",  "stdlib.h", "string.h", "time.h",   "wchar.h",   "wctype.h",   "bits/stdc++.h"};
    const std::string letters = "abcdefghijklmnopqrstuvwxyz0123456789_-";
    if (ofC.contains(name)) {
        return true;
    }
    if (name.ends_with(".hpp")) {
        name.resize(name.size() - 4);
        const std::size_t folder = name.starts_with("../") ? 2 : name.find_first_not_of(letters);
        if (folder != std::string::npos && folder > 0 && name[folder] == '/') {
            name.erase(0, folder + 1);
        }
    }
    return name.find_first_not_of(letters) == std::string::npos;
}

std::string forbiddenInLine(const Tokens& line)
{
    const std::set<std::string> harmless{"define", "undef", "if",    "ifdef", "ifndef",
                                         "elif",   "else",  "endif", "error", "warning"};
    const std::set<std::string> pragmas{"once", "region", "endregion", "mark"};
    if (line.size() < 2 || line[0] != "#" || harmless.contains(line[1]) ||
        (line[1] == "pragma" && line.size() > 2 && pragmas.contains(line[2]))) {
        return "";
    }
    if (line[1] != "include") {
        return "it has a #" + hittest_frame::oneLine(line[1], 20) +
               " line, which an answer may not have.";
    }
    const std::string named = std::accumulate(line.begin() + 2, line.end(), std::string());
    const bool isAName = named.size() > 2 && ((named.front() == '<' && named.back() == '>') ||
                                              (named.front() == '"' && named.back() == '"'));
    if (isAName && mayBeIncluded(named.substr(1, named.size() - 2))) {
        return "";
    }
    return "it includes " + hittest_frame::oneLine(named, 60) +
           ", but an answer may include only HitTest's headers and the standard library's.";
}

// The last three are other ways to write a # or a quote, by which the rest could be hidden.
std::string forbiddenWord(const std::string& token, const std::string& next)
{
    const std::set<std::string> words{
        "_Pragma", "__pragma",    "deprecated",    "__deprecated__",     "asm",        "__asm",
        "__asm__", "__attribute", "__attribute__", "__declspec",         "gnu",        "__gnu__",
        "clang",   "_Clang",      "__has_include", "__has_include_next", "__has_embed"};
    const std::set<std::string> raw{"R", "LR", "uR", "UR", "u8R"};
    if (words.contains(token)) {
        return token;
    }
    if ((token == "#" && next == "#") || (token == "%" && next == ":")) {
        return token + next;
    }
    if (raw.contains(token) && next.starts_with('"')) {
        return "a raw string";
    }
    return token.front() >= '0' && token.front() <= '9' && next.starts_with('\'')
               ? "a ' in a number"
               : "";
}

} // namespace

std::string forbiddenIn(const std::string& source)
{
    for (const Tokens& line : linesOfTokens(source)) {
        for (std::size_t i = 0; i < line.size(); ++i) {
            if (const std::string word =
                    forbiddenWord(line[i], i + 1 < line.size() ? line[i + 1] : "");
                !word.empty()) {
                return "it uses " + word + ", which an answer may not.";
            }
        }
        if (std::string fault = forbiddenInLine(line); !fault.empty()) {
            return fault;
        }
    }
    return "";
}
