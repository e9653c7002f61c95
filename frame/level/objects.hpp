// Reads the <object> elements of a Tiled map.
#pragma once

#include "level/level.hpp"
#include "level/xml.hpp"

#include <optional>

namespace hittest_frame {

class ObjectReader {
public:
    ObjectReader(const XmlFile& mapFile, const std::vector<ObjectClass>& knownClasses)
        : map(mapFile), classes(knownClasses)
    {
    }

    // `offset` is the sum of the offsets of the layer and groups that hold it.
    // A text object is only a note to the reader, and gives nothing.
    std::optional<Object> read(pugi::xml_node node, Vec2 offset);

private:
    const XmlFile& templateAt(const std::string& path, const std::string& where);

    const XmlFile& map;
    const std::vector<ObjectClass>& classes;
    std::map<std::string, XmlFile> templates; // each is read once
};

} // namespace hittest_frame
