#include "tiling.hpp"

#include "level/xml.hpp"
#include "screen/image.hpp"

#include <sstream>

namespace {

Image tiledImage(const Image& tile, int columns, int rows)
{
    Image image{tile.width * columns, tile.height * rows, {}};
    for (int y = 0; y < image.height; ++y) {
        for (int x = 0; x < image.width; ++x) {
            image.pixels.push_back(tile.pixels[y % tile.height * tile.width + x % tile.width]);
        }
    }
    return image;
}

} // namespace

Path tiledLevel(const Path& level, int columns, int rows, const Path& folder)
{
    pugi::xml_document document;
    document.load_string(readFile(level).c_str());
    pugi::xml_node map = document.document_element();
    const int width = map.attribute("width").as_int();
    const int height = map.attribute("height").as_int();
    map.attribute("width") = width * columns;
    map.attribute("height") = height * rows;

    makeFolder(folder);
    for (const pugi::xml_attribute source : linksIn(map, "image", "source")) {
        const Path name = toPath(source.value());
        writeImage(folder / name, tiledImage(readImage(level.parent_path() / name), columns, rows));
    }
    for (int copy = 1; copy < columns * rows; ++copy) {
        pugi::xml_node group = map.append_child("group");
        group.append_attribute("offsetx") =
            copy % columns * width * map.attribute("tilewidth").as_int();
        group.append_attribute("offsety") =
            copy / columns * height * map.attribute("tileheight").as_int();
        for (const pugi::xml_node original : map.children("objectgroup")) {
            pugi::xml_node layer = group.append_copy(original);
            layer.remove_child(layer.find_child_by_attribute("type", "start"));
        }
    }
    std::ostringstream text;
    document.save(text);
    writeFile(folder / level.filename(), text.str());
    return folder / level.filename();
}
