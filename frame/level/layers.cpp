#include "level/layers.hpp"

#include "level/objects.hpp"
#include "level/terrain.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>

namespace hittest_frame {
namespace {

constexpr int deepestGroup = 32;
constexpr std::size_t mostPixels = 2 * longestSide * longestSide; // a terrain and a backdrop

// What a layer takes from the groups that hold it.
struct Nesting {
    Vec2 offset;
    float opacity = 1;
    int depth = 0;
};

// These are counted before anything is read, so that the refusal is quick.
void checkSize(const XmlFile& map)
{
    for (const std::string_view kind : {"object", "imagelayer"}) {
        std::size_t count = 0;
        const pugi::xml_node tooMany = map.root().find_node(
            [&](pugi::xml_node node) { return node.name() == kind && ++count > mostObjects; });
        if (!tooMany.empty()) {
            refuse(map.where(tooMany),
                   fmt::format("the level is over the limit of {} {}s; remove some", mostObjects,
                               kind));
        }
    }
}

struct LayerReader {
    const XmlFile& map;
    ObjectReader objectReader;
    bool needsTerrain;
    Contents contents{};
    std::size_t pixels = 0; // in all the pictures so far

    std::string where(pugi::xml_node layer) const
    {
        const std::string name = layer.attribute("name").value();
        return name.empty() ? map.where(layer) : map.where(layer) + ", layer " + inQuotes(name);
    }

    void readGroup(pugi::xml_node group, Nesting outer)
    {
        if (outer.depth > deepestGroup) {
            refuse(where(group), "groups are nested beyond the limit of 32 deep; ungroup some");
        }
        for (const pugi::xml_node layer : group.children()) {
            const std::string kind = layer.name();
            if (kind == "group") {
                readGroup(layer, enter(layer, outer));
            } else if (kind == "objectgroup") {
                readObjects(layer, enter(layer, outer));
            } else if (kind == "imagelayer") {
                readImageLayer(layer, enter(layer, outer));
            } else if (kind == "layer") {
                enter(layer, outer);
                checkNoTiles(layer);
            }
        }
    }

    // Tiled adds a property to whatever is selected, and that is often a layer by mistake.
    Nesting enter(pugi::xml_node layer, Nesting outer) const
    {
        if (const std::vector<Setting> strays = map.properties(layer); !strays.empty()) {
            refuse(where(layer), "the property " + inQuotes(strays.front().name) +
                                     " would do nothing on a layer; move it to an object, or to "
                                     "Map Properties in Tiled's Map menu");
        }
        return {outer.offset + Vec2{map.number(layer, "offsetx"), map.number(layer, "offsety")},
                outer.opacity * std::clamp(map.number(layer, "opacity", 1), 0.0F, 1.0F),
                outer.depth + 1};
    }

    // Compressed tiles cannot be judged without unpacking them, but there are none without a
    // tileset.
    void checkNoTiles(pugi::xml_node layer) const
    {
        const pugi::xml_node data = layer.child("data");
        const auto isPainted = [](pugi::xml_node node) {
            return node.attribute("gid").as_uint() != 0 ||
                   std::string(node.value()).find_first_not_of("0A=, \t\r\n") != std::string::npos;
        };
        const bool compressed = !trimmed(data.attribute("compression").value()).empty();
        if (data.find_node(isPainted).empty() ||
            (compressed && map.root().child("tileset").empty())) {
            return;
        }
        refuse(
            where(layer),
            fmt::format("{}painted tiles cannot be used; remove this tile layer, and draw objects "
                        "or add an image layer instead",
                        compressed ? "this layer is compressed and may not be empty, and " : ""));
    }

    void readObjects(pugi::xml_node layer, Nesting nesting)
    {
        const std::optional<Colour> colour = map.colour(layer, "color");
        for (const pugi::xml_node node : layer.children("object")) {
            if (std::optional<Object> object = objectReader.read(node, nesting.offset)) {
                object->colour = colour;
                contents.objects.push_back(std::move(*object));
            }
        }
    }

    void readImageLayer(pugi::xml_node layer, Nesting nesting)
    {
        const pugi::xml_node picture = layer.child("image");
        const bool isTerrain =
            needsTerrain && plainName(layer.attribute("name").value()) == "terrain";
        if (trimmed(picture.attribute("source").value()).empty()) {
            if (isTerrain && !picture.child("data").empty()) {
                refuse(where(layer), "the picture is embedded in the map; save it as a file, and "
                                     "choose that as the layer's Image");
            }
            return;
        }
        if (layer.attribute("repeatx").as_bool() || layer.attribute("repeaty").as_bool()) {
            refuse(where(layer),
                   "a picture cannot repeat; turn off the layer's Repeat X and Repeat Y");
        }
        if (isTerrain && contents.terrain) {
            refuse(where(layer), "this is a second layer named terrain; rename one of them");
        }
        Image image = readPicture(layer);
        if (const std::optional<Colour> clear = map.colour(picture, "trans")) {
            clearColour(image, *clear);
        }
        if (isTerrain) {
            removeSpecks(image, toPath(picture.attribute("source").value()));
            contents.warning = clearPaper(image, where(layer));
        }
        const Rect place = shifted(areaOf(image), nesting.offset);
        contents.pictures.push_back(
            {std::make_shared<Image>(std::move(image)), place, nesting.opacity});
        if (isTerrain) {
            contents.terrain = contents.pictures.back();
        }
    }

    Image readPicture(pugi::xml_node layer)
    {
        Image image;
        try {
            if (pixels < mostPixels) {
                image = readImage(map.beside(layer.child("image").attribute("source").value()));
            }
        } catch (const std::runtime_error& error) {
            throw std::runtime_error(where(layer) + ": " + error.what());
        }
        pixels += image.pixels.size();
        if (image.pixels.empty() || pixels > mostPixels) {
            refuse(where(layer), "together the pictures are over the limit of twice 8192 by 8192 "
                                 "pixels; remove one, or make them smaller");
        }
        return image;
    }
};

} // namespace

Contents readLayers(const XmlFile& map, const std::vector<ObjectClass>& classes, bool needsTerrain)
{
    checkSize(map);
    LayerReader reader{map, {map, classes}, needsTerrain};
    reader.readGroup(map.root(), {});
    return std::move(reader.contents);
}

} // namespace hittest_frame
