#include "judge/compiler.hpp"

#include "judge/words.hpp"

#include <algorithm>
#include <cctype>

namespace {

constexpr std::size_t mostComplaints = 24; // lines

bool hasAny(const std::string& line, const std::vector<std::string>& phrases)
{
    return std::any_of(phrases.begin(), phrases.end(),
                       [&](const std::string& phrase) { return has(line, phrase); });
}

// Under a message, the compiler shows the source as in "   12 |     return a;".
bool isSource(const std::string& line)
{
    return line.starts_with(' ') && line.find('|') == line.find_first_not_of(" +0123456789");
}

bool isError(const std::string& line)
{
    return hasAny(line, {"error: ", "undefined reference", "multiple definition"}) &&
           !hasAny(line, {"ld returned", "linker command failed"}) && !isSource(line);
}

// What comes before the message itself may have quotes of its own, in a folder's name.
std::string withoutPlace(const std::string& line)
{
    return line.substr(
        std::min({line.find("error: "), line.find("warning: "), line.find("undefined reference"),
                  line.find("multiple definition"), line.size()}));
}

// The last word, before any bracket, of the first thing that a message names. For both
// 'float distance(Vec2, Vec2)' and `distance' it is distance.
std::string nameIn(const std::string& line)
{
    const std::size_t from =
        std::min({line.find_first_of("'`"), line.find("‘"), line.find("symbol: ")});
    if (from == std::string::npos) {
        return "";
    }
    const std::string named = line.substr(
        from, std::min(line.find_first_of("('", from + 1), line.find("’", from)) - from);
    const auto isApart = [](unsigned char letter) {
        return std::isalnum(letter) == 0 && letter != '_';
    };
    return {std::find_if(named.rbegin(), named.rend(), isApart).base(), named.end()};
}

std::string reworded(std::string line, const Build& build)
{
    if (has(line, "-Werror") && has(line, "return-type]")) {
        line = line.substr(0, line.find("error: ")) +
               "error: every way through the function must end with a return";
    }
    return line.starts_with(build.copy) ? build.file + line.substr(build.copy.size()) : line;
}

std::string hintAbout(const std::string& error)
{
    const std::string name = nameIn(error);
    const bool isTaken = hasAny(error, {"redefinition", "redeclar", "conflicting declaration",
                                        "multiple definition", "duplicate symbol"});
    if (isTaken && name == "main") {
        return "Delete your main(). The checker has its own, which calls your function.";
    }
    if (hasAny(error, {"ambiguating", "differ only in their return type"})) {
        return "HitTest has a function of this name that gives another type. If it is the "
               "exercise's "
               "own, keep its first line as in the starter. If not, give yours another name.";
    }
    if (isTaken) {
        return (name.empty() ? "That name" : "The name " + name) +
               " is taken, by HitTest or earlier in your file. Give yours another name, or delete "
               "it.";
    }
    if (hasAny(error, {"cannot be used as a function", "is not a function"})) {
        return "A variable of yours may be hiding a function of the same name. If so, rename it.";
    }
    if (has(error, "call") && has(error, "is ambiguous")) {
        return "Two functions called " + name + " fit. If one is yours, give it another name.";
    }
    if (hasAny(error, {"undefined reference", "undefined symbol"})) {
        return "A function is missing. Keep its name and parameters as they were in the starter.";
    }
    if (name == "cout" || name == "cerr") {
        return "To print, put #include <iostream> at the top, and write std::" + name + ".";
    }
    return "";
}

} // namespace

std::vector<std::string> complaintsIn(const Build& build)
{
    std::vector<std::string> complaints;
    bool isWanted = false;
    for (const std::string& line : partsOf(build.log, '\n')) {
        if (!isSource(line)) {
            const bool isRemark =
                line.starts_with(build.copy) && hasAny(line, {" warning: ", " note: "});
            isWanted = isError(line) || isRemark;
        }
        if (isWanted && complaints.size() < mostComplaints) {
            complaints.push_back(reworded(line, build));
        }
    }
    return complaints;
}

std::string hintFor(const Build& build)
{
    for (const std::string& line : partsOf(build.log, '\n')) {
        if (isError(line)) {
            return hintAbout(withoutPlace(line));
        }
    }
    return "";
}

std::string borrowedIn(const Build& build)
{
    for (const std::string& line : partsOf(build.log, '\n')) {
        if (has(line, "deprecated: it is our own function") && !isSource(line)) {
            return nameIn(withoutPlace(line));
        }
    }
    return "";
}
