#include "level/xml.hpp"

#include "system/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace hittest_frame {

XmlFile::XmlFile(Path xmlFile, const std::string& rootName) : file(std::move(xmlFile))
{
    const std::string bytes = readFile(file);
    const pugi::xml_parse_result result = document.load_buffer(bytes.data(), bytes.size());
    const std::size_t opening = bytes.find_first_of("<{");
    if (opening < 8 && bytes[opening] == '{') { // perhaps after a byte-order mark
        refuse(toText(file),
               fmt::format("this is JSON; in Tiled, use Save As and make it a {} file",
                           rootName == "map" ? ".tmx" : ".tx"));
    }
    // In any other encoding, the parser's places are not those of the file's bytes.
    for (std::size_t at = 0; result.encoding == pugi::encoding_utf8 && at <= bytes.size(); ++at) {
        if (at == bytes.size() || bytes[at] == '\n') {
            lineEnds.push_back(static_cast<std::ptrdiff_t>(at));
        }
    }
    const std::string fix = "; use a file that Tiled saved in its XML format";
    if (!result) {
        refuse(whereByte(result.offset),
               fmt::format("this is damaged or is not a Tiled {} ({}){}", rootName,
                           plainName(result.description()), fix));
    }
    if (root().name() != rootName) {
        refuse(toText(file), "this is not a Tiled " + rootName + fix);
    }
}

std::string XmlFile::whereByte(std::ptrdiff_t offset) const
{
    const auto lineEnd = std::lower_bound(lineEnds.begin(), lineEnds.end(), offset);
    return lineEnds.empty() ? toText(file) : atLine(toText(file), lineEnd - lineEnds.begin() + 1);
}

std::string XmlFile::where(pugi::xml_node node) const { return whereByte(node.offset_debug()); }

float XmlFile::number(pugi::xml_node node, const char* attribute, float missing) const
{
    const pugi::xml_attribute found = node.attribute(attribute);
    return found.empty() ? missing : toMeasure(found.value(), attribute, where(node));
}

std::optional<Colour> XmlFile::colour(pugi::xml_node node, const char* attribute) const
{
    const std::string text = plainName(node.attribute(attribute).value());
    const std::string digits = text.substr(text.starts_with('#') ? 1 : 0);
    if (text.empty()) {
        return std::nullopt;
    }
    if ((digits.size() != 6 && digits.size() != 8) ||
        digits.find_first_not_of("0123456789abcdef") != std::string::npos) {
        refuse(where(node),
               std::string(attribute) + " must be a colour such as #ff8800, not " + inQuotes(text));
    }
    return rgb(std::stoul(digits, nullptr, 16));
}

std::vector<Setting> XmlFile::properties(pugi::xml_node node) const
{
    std::set<std::string> names;
    std::vector<Setting> all;
    for (const pugi::xml_node list : node.children("properties")) {
        for (const pugi::xml_node property : list.children("property")) {
            // Tiled saves a value of several lines as the element's text.
            const char* const value = property.attribute("value").as_string(property.text().get());
            const std::string name = plainName(property.attribute("name").value());
            if (!names.insert(name).second) {
                refuse(where(property), "there are two properties called " + inQuotes(name) +
                                            "; remove one of them");
            }
            all.push_back({name, trimmed(value), where(property)});
        }
    }
    return all;
}

Path XmlFile::beside(const std::string& relativePath) const
{
    return linkedFrom(file.parent_path(), relativePath);
}

// Where the folder is a symbolic link, Tiled's ".." goes back by its name, and the system's does
// not.
Path linkedFrom(const Path& folder, const std::string& link)
{
    const Path path = pathFrom(folder, link);
    std::error_code unreachable;
    return exists(path.lexically_normal(), unreachable) ? path.lexically_normal() : path;
}

float toMeasure(const std::string& text, const std::string& what, const std::string& where)
{
    return toNumberBetween(-100'000, 100'000, text, what, where);
}

bool toSwitch(const Setting& property)
{
    const std::string value = plainName(property.value);
    if (value != "true" && value != "false") {
        refuse(property.where,
               property.name + " must be true or false, not " + inQuotes(property.value));
    }
    return value == "true";
}

std::vector<pugi::xml_attribute> linksIn(pugi::xml_node root, const char* element,
                                         const char* attribute)
{
    std::vector<pugi::xml_attribute> links;
    root.find_node([&](pugi::xml_node node) {
        if (std::string_view(node.name()) == element && *node.attribute(attribute).value() != 0) {
            links.push_back(node.attribute(attribute));
        }
        return false; // keep looking
    });
    return links;
}

} // namespace hittest_frame
