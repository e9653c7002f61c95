// An XML file that can say on which line each of its elements stands.
#pragma once

#include "screen/colour.hpp"
#include "system/files.hpp"
#include "system/text.hpp"

#include <pugixml.hpp>

#include <optional>
#include <vector>

namespace hittest_frame {

class XmlFile {
public:
    // Refuses a file whose outermost element is not `rootName`.
    XmlFile(Path file, const std::string& rootName);

    pugi::xml_node root() const { return document.document_element(); }

    // "<file>, line <line>"
    std::string where(pugi::xml_node node) const;

    // An attribute as a number, or `missing` if the element does not have it.
    float number(pugi::xml_node node, const char* attribute, float missing = 0) const;

    // An attribute such as "#ff8800", if the element has it. Any opacity in it is left out.
    std::optional<Colour> colour(pugi::xml_node node, const char* attribute) const;

    // The custom properties of a map or an object.
    std::vector<Setting> properties(pugi::xml_node node) const;

    // A file that this one refers to.
    Path beside(const std::string& relativePath) const;

private:
    std::string whereByte(std::ptrdiff_t offset) const;

    Path file;
    std::vector<std::ptrdiff_t> lineEnds;
    pugi::xml_document document;
};

// A coordinate or size. One too big to calculate with is refused.
float toMeasure(const std::string& text, const std::string& what, const std::string& where);

// A property that must be true or false.
bool toSwitch(const Setting& property);

// Every place under `root` where an element of this name has this attribute, and it is not empty.
std::vector<pugi::xml_attribute> linksIn(pugi::xml_node root, const char* element,
                                         const char* attribute);

Path linkedFrom(const Path& folder, const std::string& link);

} // namespace hittest_frame
