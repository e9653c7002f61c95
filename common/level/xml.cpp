#include "level/xml.hpp"

#include "system/text.hpp"

#include <algorithm>
#include <cmath>

XmlFile::XmlFile(Path xmlFile, const std::string& rootName) : file(std::move(xmlFile))
{
    const std::string bytes = readFile(file);
    if (trimmed(bytes).starts_with('{')) {
        refuse(toText(file), "this is JSON; in Tiled, use Save As and choose the XML format");
    }
    for (std::size_t at = bytes.find('\n'); at != std::string::npos;
         at = bytes.find('\n', at + 1)) {
        lineEnds.push_back(static_cast<std::ptrdiff_t>(at));
    }
    const pugi::xml_parse_result result = document.load_buffer(bytes.data(), bytes.size());
    if (!result) {
        refuse(whereByte(result.offset), "this is damaged or is not a Tiled " + rootName + " (" +
                                             plainName(result.description()) + ")");
    }
    if (root().name() != rootName) {
        refuse(toText(file), "this is not a Tiled " + rootName);
    }
}

std::string XmlFile::whereByte(std::ptrdiff_t offset) const
{
    const auto lineEnd = std::lower_bound(lineEnds.begin(), lineEnds.end(), offset);
    return atLine(toText(file), lineEnd - lineEnds.begin() + 1);
}

std::string XmlFile::where(pugi::xml_node node) const { return whereByte(node.offset_debug()); }

float XmlFile::number(pugi::xml_node node, const char* attribute, float missing) const
{
    const pugi::xml_attribute found = node.attribute(attribute);
    return found.empty() ? missing : toMeasure(found.value(), attribute, where(node));
}

Path XmlFile::beside(const std::string& relativePath) const
{
    return file.parent_path() / toPath(relativePath);
}

float toMeasure(const std::string& text, const std::string& what, const std::string& where)
{
    const std::optional<double> number = toNumber(text);
    if (!number || std::abs(*number) > 100'000) {
        refuse(where, what + " must be a number from -100000 to 100000, not " + inQuotes(text));
    }
    return static_cast<float>(*number);
}
