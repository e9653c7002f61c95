// Reading words and numbers as people type them. All text is UTF-8.
#pragma once

#include <optional>
#include <string>
#include <vector>

// Stops whatever is being loaded with the sentence "<where>: <cause>."
[[noreturn]] void refuse(const std::string& where, const std::string& cause);

namespace hittest_frame {

// A choice of collision method or a knob's value, as a user wrote it and not yet checked.
struct Setting {
    std::string name; // "method", or the name of a knob
    std::string value;
    std::string where; // the file and line, or the option, to name in an error

    bool isMethod() const { return name == "method"; }
};

// "<file>, line <line>"
std::string atLine(const std::string& file, long line);

std::string trimmed(const std::string& text);

// Trimmed and in lower case, which is how names are compared.
std::string plainName(const std::string& text);

// A finite number, with a point or a comma as its decimal mark.
std::optional<double> toNumber(const std::string& text);

// The same, refusing text that is not a number in this range, or that could be two: is "2,500" two
// and a half? `what` is the number's name.
float toNumberBetween(float lowest, float highest, const std::string& text, const std::string& what,
                      const std::string& where);

// Of a game's methods, its knobs, or anything else that has names.
std::vector<std::string> namesOf(const auto& things)
{
    std::vector<std::string> names;
    for (const auto& thing : things) {
        names.push_back(thing.name);
    }
    return names;
}

// "a, b and c"
std::string listed(const std::vector<std::string>& names, const std::string& lastJoin = " and ");

// With a space for each control character, which a terminal would obey.
std::string printable(std::string text);

// Text from a user's file, on one line. After this many letters it ends with "…".
std::string oneLine(const std::string& text, int mostLetters);

// Text from a user's file, in quotes, on one line and short enough for a message.
std::string inQuotes(const std::string& text);

} // namespace hittest_frame
