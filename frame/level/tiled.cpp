#include "level/tiled.hpp"

#include "collision/overlap.hpp"
#include "level/layers.hpp"
#include "level/properties.hpp"
#include "level/terrain.hpp"
#include "screen/outlines.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace hittest_frame {
namespace {

void checkSides(const XmlFile& map, Vec2 size)
{
    if (std::min(size.x, size.y) < 1 || std::max(size.x, size.y) > longestSide) {
        refuse(map.where(map.root()),
               fmt::format("the level is {} by {} pixels, and the limit is from 1 to 8192 a side; "
                           "use Resize Map in Tiled's Map menu",
                           size.x, size.y));
    }
}

Rect readArea(const XmlFile& map)
{
    const pugi::xml_node root = map.root();
    const std::string orientation = root.attribute("orientation").as_string("orthogonal");
    if (orientation != "orthogonal") {
        refuse(map.where(root),
               "the map is " + inQuotes(orientation) +
                   "; change its Orientation to orthogonal in Tiled's Map Properties");
    }
    const Vec2 size{map.number(root, "width") * map.number(root, "tilewidth"),
                    map.number(root, "height") * map.number(root, "tileheight")};
    checkSides(map, size);
    return {0, 0, std::floor(size.x), std::floor(size.y)};
}

void shift(Contents& contents, Vec2 move)
{
    for (Object& object : contents.objects) {
        object.box = shifted(object.box, move);
        object.outline = shifted(object.outline, move);
        object.path = shifted(object.path, move);
    }
    for (ImageLayer& picture : contents.pictures) {
        picture.place = shifted(picture.place, move);
    }
    if (contents.terrain) {
        contents.terrain->place = shifted(contents.terrain->place, move);
    }
}

// Tiled gives an infinite map a size, but shows no edges. If the drawing has strayed past them, the
// level grows to hold it all, and its top left corner becomes (0, 0).
Rect fitInfiniteMap(Contents& contents, Rect area)
{
    const float room = 60; // pixels round each object
    Rect all = area;
    bool strays = false;
    for (const Object& object : contents.objects) {
        all = joined(all, grown(boundsOf(object.outline), room));
        strays = strays || !contains(area, object.box.centre);
    }
    for (const ImageLayer& picture : contents.pictures) {
        all = joined(all, picture.place);
        strays = strays || !contains(area, picture.place);
    }
    if (!strays) {
        return area;
    }
    if (contents.terrain) { // room round it would be a way round it
        all = contents.terrain->place;
    }
    const Vec2 corner{std::floor(all.left), std::floor(all.top)};
    shift(contents, -corner);
    return {0, 0, std::ceil(all.right - corner.x), std::ceil(all.bottom - corner.y)};
}

void takeStart(Level& level)
{
    const std::vector<Object> starts = objectsOf(level, "start");
    if (starts.empty()) {
        refuse(level.file, "the level has no start; add an object whose class is start");
    }
    if (starts.size() > 1) {
        refuse(starts[1].where, "this is a second start; remove one of them");
    }
    level.start = starts.front();
    std::erase_if(level.objects, [](const Object& object) { return object.className == "start"; });
}

void checkWithinReach(const Level& level, const ObjectClass& objectClass)
{
    for (const Object& object : level.objects) {
        if (object.className == objectClass.name &&
            !overlaps(level.area, boundsOf(object.outline))) {
            refuse(object.where, "this " + object.className + " is outside " + moveItInto(level));
        }
    }
}

void takeTerrain(Level& level, const std::optional<ImageLayer>& terrain)
{
    if (!terrain) {
        refuse(
            level.file,
            "the level has no terrain; add an image layer, name it terrain, and give it a picture");
    }
    const Vec2 corner{terrain->place.left, terrain->place.top};
    if (isSolidWhiteAt(*terrain->image, level.start.box.centre - corner)) {
        refuse(level.start.where,
               "the player would start inside an obstacle, because white is solid "
               "in a picture that has transparent parts too; erase the white");
    }
    level.terrain = std::make_shared<Mask>(maskOf(*terrain->image, corner, level.area));
}

} // namespace

Level readLevel(const Path& file, std::vector<ObjectClass> classes, bool needsTerrain)
{
    if (classes.empty() || classes.front().name != "start") {
        classes.insert(classes.begin(),
                       {"start", {Shape::point, Shape::rectangle, Shape::ellipse}});
    }
    const XmlFile map(file, "map");
    Level level = readProperties(map, file);
    level.area = readArea(map);
    Contents contents = readLayers(map, classes, needsTerrain);
    if (map.root().attribute("infinite").as_bool()) {
        level.area = fitInfiniteMap(contents, level.area);
        checkSides(map, sizeOf(level.area));
    }
    level.warning = contents.warning;
    level.objects = std::move(contents.objects);
    level.layers = std::move(contents.pictures);
    takeStart(level);
    for (const ObjectClass& objectClass : classes) {
        if (objectClass.isReached) {
            checkWithinReach(level, objectClass);
        }
    }
    if (needsTerrain) {
        takeTerrain(level, contents.terrain);
    }
    return level;
}

Level readProperties(const Path& file) { return readProperties(XmlFile(file, "map"), file); }

std::vector<Path> picturesIn(const Path& file)
{
    const XmlFile map(file, "map");
    std::vector<Path> pictures;
    for (const pugi::xml_attribute source : linksIn(map.root(), "image", "source")) {
        pictures.push_back(map.beside(source.value()).lexically_normal());
    }
    return pictures;
}

} // namespace hittest_frame
