#include "input/toml_file.hpp"

#include <fmt/format.h>

namespace {

toml::table parse(const Path& file)
{
    try {
        return toml::parse(readFile(file), toText(file));
    } catch (const toml::parse_error& error) {
        refuse(atLine(toText(file), error.source().begin.line),
               fmt::format("this is not valid TOML ({})", error.description()));
    }
}

} // namespace

toml::table readToml(const Path& file, int format, const std::string& kind)
{
    toml::table table = parse(file);
    if (table["format"].value<int>().value_or(0) > format) {
        refuse(toText(file),
               fmt::format("this {} needs a newer HitTest, as this one reads format {}", kind,
                           format));
    }
    if (table["format"].value<int>() != format) {
        refuse(toText(file), fmt::format("a {} needs the line format = {}", kind, format));
    }
    return table;
}
