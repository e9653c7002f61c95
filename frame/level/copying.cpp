#include "level/copying.hpp"

#include "level/xml.hpp"
#include "screen/image.hpp"

#include <fmt/format.h>

#include <sstream>
#include <stdexcept>

namespace hittest_frame {
namespace {

// Tiled measures a map in tiles, and zooms to suit them.
int tileFor(int pixels)
{
    int tile = 40;
    while (pixels % tile != 0) {
        --tile;
    }
    return tile;
}

std::string mapFor(const Level& picture)
{
    const auto width = static_cast<int>(picture.area.right);
    const auto height = static_cast<int>(picture.area.bottom);
    const Box start = picture.start.box;
    const float side = 40; // a point cannot be turned in Tiled, so the start is a square
    const Vec2 corner = cornersOf({start.centre, {side, side}, start.heading}).front();
    return fmt::format(R"(<?xml version="1.0" encoding="UTF-8"?>
<map version="1.8" orientation="orthogonal" width="{}" height="{}" tilewidth="{}" tileheight="{}" nextlayerid="3" nextobjectid="2">
 <imagelayer id="1" name="terrain">
  <image/>
 </imagelayer>
 <objectgroup id="2" name="objects">
  <object id="1" type="start" x="{}" y="{}" width="{}" height="{}" rotation="{}"/>
 </objectgroup>
</map>
)",
                       width / tileFor(width), height / tileFor(height), tileFor(width),
                       tileFor(height), corner.x, corner.y, side, side, start.heading);
}

void loadMap(pugi::xml_document& map, const Level& level)
{
    const Path file = toPath(level.file);
    const std::string bytes = level.isPicture ? mapFor(level) : readFile(file);
    if (!map.load_buffer(bytes.data(), bytes.size(), pugi::parse_default | pugi::parse_comments)) {
        refuse(level.file, "this is damaged, so it cannot be copied; save it again in Tiled");
    }
    if (level.isPicture) {
        map.document_element().child("imagelayer").child("image").append_attribute("source") =
            toText(file.filename()).c_str();
    }
}

void makeReadyToEdit(pugi::xml_node map, const std::string& title)
{
    while (map.remove_child("tileset")) { // a level has no tiles
    }
    // Tiled opens with the lowest layer in hand, and the first drag would move the whole picture.
    for (pugi::xml_node layer : map.children("imagelayer")) {
        layer.remove_attribute("locked");
        layer.append_attribute("locked") = 1;
    }
    const std::string mark = " (my copy)";
    if (!title.ends_with(mark)) {
        map.child("properties").find_child_by_attribute("name", "title").attribute("value") =
            (title + mark).c_str();
    }
}

// A broken link counts as taken too, as writing to it would make a file elsewhere.
bool isTaken(const Path& path)
{
    std::error_code unreachable; // then nothing can be written there either, and that says why
    return std::filesystem::exists(std::filesystem::symlink_status(path, unreachable));
}

// "my-first-bay" for "01-first-bay", and then "my-first-bay-2".
std::string unusedName(const std::string& original, const Path& folder)
{
    const std::size_t afterNumber = original.find_first_not_of("0123456789-");
    const std::string words = original.substr(afterNumber == std::string::npos ? 0 : afterNumber);
    const bool isMine = plainName(words).starts_with("my-") || plainName(words).starts_with("my ");
    const std::string stem = isMine ? words : fmt::format("my-{}", words);
    std::string name = stem;
    for (int number = 2;
         isTaken(folder / toPath(name + ".tmx")) || isTaken(folder / toPath(name + "-files"));
         ++number) {
        name = fmt::format("{}-{}", stem, number);
    }
    return name;
}

// Copies the files that the map needs from around `from` into `files`, and points the map at them.
void copyLinked(pugi::xml_node map, const Path& from, const Path& files)
{
    std::vector<pugi::xml_attribute> links = linksIn(map, "image", "source");
    for (const pugi::xml_attribute link : linksIn(map, "object", "template")) {
        links.push_back(link);
    }
    std::map<std::string, Path> copies;
    for (pugi::xml_attribute link : links) {
        const Path original = linkedFrom(from, link.value());
        const auto [copy, isNew] = copies.try_emplace(link.value(), files / original.filename());
        if (isNew) {
            while (isTaken(copy->second)) { // by a file of the same name from another folder
                copy->second.replace_filename(Path("other-") += copy->second.filename());
            }
            makeFolder(files);
            writeFile(copy->second, readFile(original, largestPictureFile));
        }
        link = toText(files.filename() / copy->second.filename()).c_str();
    }
}

} // namespace

Path copyLevel(const Level& level, const Path& folder)
{
    pugi::xml_document document;
    loadMap(document, level);
    const pugi::xml_node map = document.document_element();
    makeReadyToEdit(map, level.title);

    makeFolder(folder);
    const std::string name = unusedName(level.name, folder);
    const Path files = folder / toPath(name + "-files");
    Path copy = folder / toPath(name + ".tmx");
    try {
        if (level.isRedrawn) {
            makeFolder(files);
            writeImage(files / "terrain.png", *level.layers.front().image);
            linksIn(map, "image", "source").front() = (name + "-files/terrain.png").c_str();
        } else {
            copyLinked(map, toPath(level.file).parent_path(), files);
        }
        std::ostringstream text;
        document.save(text, " ");
        writeFile(copy, text.str());
    } catch (const std::runtime_error&) {
        std::error_code ignored; // it is the first fault that the user needs to hear of
        std::filesystem::remove_all(files, ignored);
        std::filesystem::remove(copy, ignored);
        throw;
    }
    return copy;
}

} // namespace hittest_frame
