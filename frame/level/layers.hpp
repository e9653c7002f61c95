// Reads the layers of a Tiled map, and the groups that hold them.
#pragma once

#include "level/level.hpp"
#include "level/xml.hpp"

namespace hittest_frame {

// Everything is where Tiled draws it.
struct Contents {
    std::vector<Object> objects;
    std::vector<ImageLayer> pictures;
    std::optional<ImageLayer> terrain; // is one of the pictures too
    std::string warning;
};

Contents readLayers(const XmlFile& map, const std::vector<ObjectClass>& classes, bool needsTerrain);

} // namespace hittest_frame
