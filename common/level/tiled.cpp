#include "level/tiled.hpp"

#include "level/objects.hpp"
#include "level/terrain.hpp"

#include <algorithm>
#include <cmath>
#include <stdexcept>

namespace {

constexpr std::size_t mostObjects = 20'000;
constexpr int deepestGroup = 32;
constexpr int fastestPace = 240;

void readProperty(const Setting& property, Level& level)
{
    const auto& [name, value, where] = property;
    const double number = toNumber(value).value_or(-1);
    const auto medal = static_cast<std::size_t>(
        std::find(medalNames.begin(), medalNames.end(), name) - medalNames.begin());
    if (name == "title") {
        level.title = value.empty() ? level.name : value;
    } else if (name == "classic") {
        level.classic = toSwitch(property);
    } else if (name == "pace") {
        if (number < 1 || number > fastestPace || number != std::floor(number)) {
            refuse(where, "pace must be a whole number from 1 to 240, not " + inQuotes(value));
        }
        level.pace = static_cast<int>(number);
    } else if (medal < medalNames.size()) {
        if (number < 0) {
            refuse(where, name + " must be a number that is 0 or more, not " + inQuotes(value));
        }
        level.medals.at(medal) = static_cast<float>(std::min(number, 1e9));
    } else {
        level.settings.push_back(property);
    }
}

Level readHeading(const XmlFile& map, const Path& file)
{
    Level level;
    level.file = toText(file);
    level.name = level.title = toText(file.stem());
    for (const Setting& property : map.properties(map.root())) {
        readProperty(property, level);
    }
    float better = 0;
    for (const std::optional<float> limit : level.medals) {
        if (limit.value_or(better) < better) {
            refuse(
                map.where(map.root()),
                "the medals are upper limits, so gold must be the smallest and bronze the largest");
        }
        better = limit.value_or(better);
    }
    level.background = map.colour(map.root(), "backgroundcolor");
    return level;
}

Rect readArea(const XmlFile& map)
{
    const pugi::xml_node root = map.root();
    if (std::string(root.attribute("orientation").as_string("orthogonal")) != "orthogonal") {
        refuse(map.where(root), "the map must be orthogonal; change its Orientation in Tiled's "
                                "Map Properties");
    }
    const float width = map.number(root, "width") * map.number(root, "tilewidth");
    const float height = map.number(root, "height") * map.number(root, "tileheight");
    if (std::min(width, height) < 1 || std::max(width, height) > longestSide) {
        refuse(map.where(root), "a level must be from 1 to 8192 pixels on each side");
    }
    return {0, 0, std::floor(width), std::floor(height)};
}

// Compressed tile data cannot be judged without unpacking it, but tiles need a tileset.
bool hasPaintedTiles(const XmlFile& map, pugi::xml_node layer)
{
    const pugi::xml_node data = layer.child("data");
    if (map.root().child("tileset").empty()) {
        return false;
    }
    const auto isPainted = [](pugi::xml_node node) {
        return node.attribute("gid").as_uint() != 0 ||
               std::string(node.value()).find_first_not_of("0A=, \t\r\n") != std::string::npos;
    };
    return !data.find_node(isPainted).empty();
}

struct LayerReader {
    const XmlFile& map;
    const std::vector<ObjectClass>& classes;
    bool needsTerrain;
    Level& level;

    void readGroup(pugi::xml_node group, Vec2 groupOffset, int depth)
    {
        if (depth > deepestGroup) {
            refuse(map.where(group), "groups are nested beyond the limit of 32 deep");
        }
        for (const pugi::xml_node layer : group.children()) {
            const std::string kind = layer.name();
            const Vec2 offset =
                groupOffset + Vec2{map.number(layer, "offsetx"), map.number(layer, "offsety")};
            if (kind == "group") {
                readGroup(layer, offset, depth + 1);
            } else if (kind == "objectgroup") {
                readObjects(layer, offset);
            } else if (kind == "imagelayer") {
                readImageLayer(layer, offset);
            } else if (kind == "layer" && hasPaintedTiles(map, layer)) {
                refuse(map.where(layer), "painted tiles cannot be used; remove this tile layer, "
                                         "and draw objects or add an image layer instead");
            }
        }
    }

    void readObjects(pugi::xml_node layer, Vec2 offset)
    {
        for (const pugi::xml_node node : layer.children("object")) {
            if (const std::optional<Object> object = readObject(map, node, offset, classes)) {
                level.objects.push_back(*object);
                level.objects.back().colour = map.colour(layer, "color");
            }
            if (level.objects.size() > mostObjects) {
                refuse(map.where(node), "the level is over the limit of 20000 objects");
            }
        }
    }

    void readImageLayer(pugi::xml_node layer, Vec2 offset)
    {
        const pugi::xml_node picture = layer.child("image");
        const std::string source = picture.attribute("source").value();
        if (source.empty()) {
            return;
        }
        const auto image = std::make_shared<Image>();
        try {
            *image = readImage(map.beside(source));
        } catch (const std::runtime_error& error) {
            throw std::runtime_error(map.where(picture) + ": " + error.what());
        }
        if (const std::optional<Colour> clear = map.colour(picture, "trans")) {
            clearColour(*image, *clear);
        }
        if (needsTerrain && plainName(layer.attribute("name").value()) == "terrain") {
            readTerrain(layer, *image, offset);
        }
        const Rect place{0, 0, static_cast<float>(image->width), static_cast<float>(image->height)};
        level.layers.push_back({image, shifted(place, offset), map.number(layer, "opacity", 1)});
    }

    void readTerrain(pugi::xml_node layer, Image& image, Vec2 offset)
    {
        if (level.terrain) {
            refuse(map.where(layer), "this is a second layer named terrain; rename one of them");
        }
        clearPaper(image);
        if (std::all_of(image.pixels.begin(), image.pixels.end(),
                        [](Colour pixel) { return pixel.alpha == 255; })) {
            refuse(map.where(layer), "the terrain has no free pixel; make the free parts of the "
                                     "picture white or transparent");
        }
        level.terrain = std::make_shared<Mask>(maskOf(image, offset, level.area));
    }
};

} // namespace

Level readLevel(const Path& file, std::vector<ObjectClass> classes, bool needsTerrain)
{
    const XmlFile map(file, "map");
    Level level = readHeading(map, file);
    level.area = readArea(map);
    if (classes.empty() || classes.front().name != "start") {
        classes.insert(classes.begin(),
                       {"start", {Shape::point, Shape::rectangle, Shape::ellipse}});
    }
    LayerReader{map, classes, needsTerrain, level}.readGroup(map.root(), {}, 0);

    const std::vector<Object> starts = objectsOf(level, "start");
    if (starts.empty()) {
        refuse(level.file, "the level has no start; add an object whose class is start");
    }
    if (starts.size() > 1) {
        refuse(starts[1].where, "this is a second start; remove one of them");
    }
    level.start = starts.front();
    std::erase_if(level.objects, [](const Object& object) { return object.className == "start"; });
    if (needsTerrain && !level.terrain) {
        refuse(level.file, "the level has no terrain; add an image layer named terrain, and give "
                           "it a picture");
    }
    return level;
}

Level readHeading(const Path& file) { return readHeading(XmlFile(file, "map"), file); }
