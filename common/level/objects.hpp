// Reads one <object> of a Tiled map.
#pragma once

#include "level/level.hpp"
#include "level/xml.hpp"

#include <optional>

// `offset` is the sum of the offsets of the layer and groups that hold it.
// A text object is only a note to the reader, and gives nothing.
std::optional<Object> readObject(const XmlFile& map, pugi::xml_node node, Vec2 offset,
                                 const std::vector<ObjectClass>& classes);
