#include "system/toml_file.hpp"

#include <fmt/format.h>

#include <cmath>

namespace hittest_frame {
namespace {

// Each dot in a name is a table inside a table, and toml++ would overflow the stack on enough.
void checkDots(const std::string& text, const Path& file)
{
    const int mostDots = 1000;
    int dots = 0;
    long line = 1;
    for (const char letter : text) {
        line += letter == '\n' ? 1 : 0;
        dots = letter == '\n' || letter == ',' ? 0 : dots + (letter == '.' ? 1 : 0);
        if (dots > mostDots) {
            refuse(atLine(toText(file), line), "there are too many dots here; remove them");
        }
    }
}

toml::table parse(const Path& file, unsigned megabytes)
{
    const std::string text = readFile(file, megabytes);
    checkDots(text, file);
    try {
        return toml::parse(text, toText(file));
    } catch (const toml::parse_error& error) {
        refuse(
            atLine(toText(file), error.source().begin.line),
            fmt::format("this is not valid TOML ({}); check its commas, brackets and straight "
                        "quotes, write / and not \\ in a path, and save it as plain text in UTF-8",
                        oneLine(std::string(error.description()), 200)));
    }
}

// People type "Keys" as readily as "keys".
toml::table withPlainNames(toml::table&& typed)
{
    toml::table plain;
    for (auto&& [key, node] : typed) {
        const std::string where = placeOf(node);
        const std::string name = plainName(std::string(key.str()));
        if (!plain.insert(name, std::move(node)).second) {
            refuse(where, inQuotes(name) + " is given twice; remove one of them");
        }
    }
    return plain;
}

} // namespace

toml::table readToml(const Path& file, int format, const std::string& kind, unsigned megabytes)
{
    toml::table table = withPlainNames(parse(file, megabytes));
    const double given = table["format"].value_or(0.0);
    if (given > format) {
        throw TooNew(
            fmt::format("{}: this {} needs a newer HitTest, as this one reads up to format {}.",
                        printable(toText(file)), kind, format));
    }
    if (given < 1 || given != std::floor(given)) {
        refuse(toText(file), fmt::format("a {} needs the line format = 1", kind));
    }
    return table;
}

} // namespace hittest_frame
