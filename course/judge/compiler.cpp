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
    const std::size_t from = std::min(line.find_first_of("'`"), line.find("symbol: "));
    if (from == std::string::npos) {
        return "";
    }
    const std::string named = line.substr(from, line.find_first_of("('", from + 1) - from);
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

// A message has a hint if it has any of its phrases. In the words, {} stands for what it names.
struct Hint {
    std::vector<std::string> phrases;
    std::string words;
};

std::string hintAbout(const std::string& message)
{
    const std::vector<Hint> hints{
        {{"redefinition of 'main'", "main()' redeclared", "main(int, char**)' redeclared"},
         "Delete your main(). The checker has its own, which calls your function."},
        {{"ambiguating", "differ only in their return type"},
         "HitTest has a function of this name that gives another type. If it is the exercise's "
         "own, keep its first line as in the starter. If not, give yours another name."},
        {{"redefinition", "redeclar", "conflicting declaration", "multiple definition",
          "duplicate symbol"},
         "The name {} is taken, by HitTest or earlier in your file. Give yours another name, or "
         "delete it."},
        {{"cannot be used as a function", "is not a function"},
         "A variable of yours may be hiding a function of the same name. If so, rename it."},
        {{"call of overloaded", "' is ambiguous"},
         "Two things called {} fit here. If one is yours, give it another name."},
        {{"undefined reference", "undefined symbol"},
         "A function is missing. Keep its name and parameters as they were in the starter."},
        {{"'cout'"}, "To print, put #include <iostream> at the top, and write std::cout."},
        {{"'center'"}, "HitTest spells it centre."},
        {{"undeclared identifier", "was not declared in this scope"},
         "Nothing called {} has been made yet. Check its spelling, and that it is made above this "
         "line. To make it here, put its type first, as in float dx = 5;"},
        {{"unary '*'", "indirection requires pointer"},
         "** is not a power in C++: square with dx * dx."},
        {{"'operator^'", "('float' and 'float')", "('float' and 'int')"},
         "^ is not a power in C++: square with dx * dx. And % is only for whole numbers."},
        {{"Vec2>' and 'bool')", "Vec2>' to 'bool'", "Vec2>' to function return type 'bool'",
          "Vec2>' to 'const bool'"},
         "That function gives a place or nothing, and not true or false. Put .has_value() after "
         "it, as in solidUnder(world, body).has_value(), to ask which."},
        {{"assignment of function", "no contextual type", "non-object type",
          "reference to overloaded function"},
         "A new variable needs its type before its name, as in float distance = 5; Without that, "
         "this is the name of a function."},
        {{"must end with a return"},
         "The compiler cannot tell that your ifs cover every case. Make the last one a plain else, "
         "or put a return after it."},
        {{"time limit exceeded", "was stopped after"},
         "The compiler was stopped, as it took too long over this file."},
        {{"is not assignable", "lvalue required", "assignment as a condition",
          "assignment used as truth"},
         "To ask if two things are equal, write ==. One = changes a value."},
        {{"empty-body]"}, "A ; straight after if (...) or for (...) ends it there. Take it out."},
        {{"expected '}'"},
         "Every { needs its }. The one that is missing may be well above this line."},
        {{"uninitialized]"},
         "{} may be used before it has a value. Give it one where it is made."}};
    for (auto [phrases, words] : hints) {
        if (hasAny(message, phrases)) {
            const std::size_t gap = words.find("{}");
            return gap == std::string::npos ? words : words.replace(gap, 2, nameIn(message));
        }
    }
    return "";
}

// The compiler's ways to silence a warning would only hide the mistake.
bool isRemark(const std::string& line, const Build& build)
{
    return line.starts_with(build.copy) && hasAny(line, {" warning: ", " note: "}) &&
           !has(line, "to silence this warning");
}

} // namespace

std::vector<std::string> complaintsIn(const Build& build)
{
    std::vector<std::string> complaints;
    bool isWanted = false;
    for (const std::string& line : partsOf(build.log, '\n')) {
        if (!isSource(line)) {
            isWanted = isError(line) || isRemark(line, build);
        }
        if (isWanted && complaints.size() < mostComplaints) {
            complaints.push_back(reworded(line, build));
        }
    }
    return complaints;
}

std::string hintFor(const std::string& complaint) { return hintAbout(withoutPlace(complaint)); }

std::string chiefOf(const std::vector<std::string>& complaints)
{
    const auto error = std::find_if(complaints.begin(), complaints.end(), isError);
    if (error != complaints.end()) {
        return *error;
    }
    return complaints.empty() ? "" : complaints.front();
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
