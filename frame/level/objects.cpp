#include "level/objects.hpp"

#include "screen/outlines.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <sstream>
#include <stdexcept>

namespace hittest_frame {
namespace {

// An object made from a template takes from it whatever it does not say itself.
struct Source {
    pugi::xml_node own;
    pugi::xml_node inherited;
    std::string where;

    std::string text(const char* name) const
    {
        return own.attribute(name).as_string(inherited.attribute(name).value());
    }

    float number(const char* name) const
    {
        return text(name).empty() ? 0 : toMeasure(text(name), name, where);
    }

    // The element that gives the shape, such as <ellipse/>. A rectangle has none.
    pugi::xml_node figure() const
    {
        const auto isFigure = [](pugi::xml_node child) {
            return child.type() == pugi::node_element && std::string(child.name()) != "properties";
        };
        const pugi::xml_node found = own.find_child(isFigure);
        return found.empty() ? inherited.find_child(isFigure) : found;
    }
};

constexpr std::size_t mostPoints = 1000;

// In the order of the Shape enum.
const std::vector<const char*> shapeNames{"point", "rectangle", "ellipse", "polygon", "polyline"};

const char* nameOf(Shape shape) { return shapeNames.at(static_cast<std::size_t>(shape)); }

// A click with the rectangle or ellipse tool, and no drag, makes an object with no size.
Shape shapeOf(const Source& source)
{
    const std::string name = source.figure().empty() ? "rectangle" : source.figure().name();
    const auto found = std::find(shapeNames.begin(), shapeNames.end(), name);
    if (found == shapeNames.end()) {
        refuse(source.where, "the shape " + inQuotes(name) +
                                 " cannot be used; draw a rectangle, ellipse or polygon instead");
    }
    const auto shape = static_cast<Shape>(found - shapeNames.begin());
    const bool isDragged = shape == Shape::rectangle || shape == Shape::ellipse;
    return isDragged && source.number("width") == 0 && source.number("height") == 0 ? Shape::point
                                                                                    : shape;
}

// Tiled 1.9 saves the class as "class", and the versions before and after it as "type".
std::string classNameOf(const Source& source)
{
    for (const pugi::xml_node node : {source.own, source.inherited}) {
        for (const char* const attribute : {"type", "class"}) {
            if (std::string name = plainName(node.attribute(attribute).value()); !name.empty()) {
                return name;
            }
        }
    }
    return plainName(source.text("name"));
}

[[noreturn]] void refuseShape(const Object& object, const ObjectClass& objectClass)
{
    std::vector<std::string> shapes;
    for (const Shape shape : objectClass.shapes) {
        shapes.emplace_back(nameOf(shape));
    }
    std::string fix = fmt::format("draw it again as {} {}",
                                  shapes.front() == "ellipse" ? "an" : "a", listed(shapes, " or "));
    if (object.shape == Shape::point) {
        fix += ", and drag the mouse to give it a size";
    } else if (object.shape == Shape::polyline && fix.find("polygon") != std::string::npos) {
        fix += ", and close a polygon by clicking its first point";
    }
    refuse(object.where, fmt::format("the {} cannot have the shape {}; {}", object.className,
                                     nameOf(object.shape), fix));
}

const ObjectClass& classOf(const Object& object, const std::vector<ObjectClass>& classes)
{
    for (const ObjectClass& candidate : classes) {
        if (candidate.name != object.className) {
            continue;
        }
        if (std::count(candidate.shapes.begin(), candidate.shapes.end(), object.shape) == 0) {
            refuseShape(object, candidate);
        }
        return candidate;
    }
    const std::string fault = object.className.empty()
                                  ? "this object has no class"
                                  : "there is no class called " + inQuotes(object.className);
    refuse(object.where, fault + "; delete it, or set its Class (or Type) to " +
                             listed(namesOf(classes), " or "));
}

float valueOf(const Setting& given, const ObjectClass& objectClass)
{
    const std::vector<std::string> known = namesOf(objectClass.properties);
    for (const Property& property : objectClass.properties) {
        if (property.name != given.name) {
            continue;
        }
        if (property.isSwitch) {
            return toSwitch(given) ? 1 : 0;
        }
        return toNumberBetween(property.lowest, property.highest, given.value, given.name,
                               given.where);
    }
    refuse(given.where, fmt::format("the {} has no property called {}{}; remove it or, if it is "
                                    "for the whole level, move it to Map Properties",
                                    objectClass.name, inQuotes(given.name),
                                    known.empty() ? "" : ", only " + listed(known)));
}

Polygon readPoints(const Source& source, Shape shape)
{
    std::string numbers = source.figure().attribute("points").value();
    std::replace(numbers.begin(), numbers.end(), ',', ' ');
    std::istringstream stream(numbers);
    Polygon points;
    for (std::string x; stream >> x;) {
        if (points.size() == mostPoints) {
            refuse(source.where, fmt::format("this {} is over the limit of {} points; split it up",
                                             nameOf(shape), mostPoints));
        }
        std::string y;
        stream >> y;
        points.push_back(
            {toMeasure(x, "a point's x", source.where), toMeasure(y, "a point's y", source.where)});
    }
    if (points.size() < (shape == Shape::polygon ? 3U : 2U)) {
        refuse(source.where,
               fmt::format("this {} has too few points; draw it again", nameOf(shape)));
    }
    return points;
}

// The outline before it is turned, measured from the object's own x and y.
Polygon localOutline(const Source& source, Shape shape)
{
    if (shape == Shape::polygon || shape == Shape::polyline) {
        return readPoints(source, shape);
    }
    if (shape == Shape::point) {
        return outlineOf(Box{});
    }
    const Vec2 size{source.number("width"), source.number("height")};
    if (size.x < 0 || size.y < 0) {
        refuse(source.where, "an object's width and height cannot be negative; draw it again");
    }
    if (shape != Shape::ellipse) {
        return outlineOf(Box{size / 2, size});
    }
    Polygon rim;
    for (int degrees = 0; degrees < 360; degrees += 15) {
        const Vec2 out = forward(static_cast<float>(degrees));
        rim.push_back({(1 + out.x) * size.x / 2, (1 + out.y) * size.y / 2});
    }
    return rim;
}

// Tiled shows no line numbers, but it does show an object's ID and where it is.
std::string whereInTiled(const Source& source, Vec2 place)
{
    const unsigned id = source.own.attribute("id").as_uint();
    return id == 0 ? source.where
                   : fmt::format("{}, object {} at ({:.0f}, {:.0f})", source.where, id, place.x,
                                 place.y);
}

} // namespace

const XmlFile& ObjectReader::templateAt(const std::string& path, const std::string& where)
{
    try {
        return templates.try_emplace(path, map.beside(path), "template").first->second;
    } catch (const std::runtime_error& error) {
        throw std::runtime_error(where + ": " + error.what());
    }
}

std::optional<Object> ObjectReader::read(pugi::xml_node node, Vec2 offset)
{
    Source source{node, {}, map.where(node)};
    const Vec2 place = offset + Vec2{source.number("x"), source.number("y")};
    source.where = whereInTiled(source, place);
    std::vector<Setting> properties;
    if (!source.text("template").empty()) {
        const XmlFile& file = templateAt(source.text("template"), source.where);
        source.inherited = file.root().child("object");
        properties = file.properties(source.inherited);
    }
    if (std::string(source.figure().name()) == "text") {
        return std::nullopt;
    }
    if (!source.text("gid").empty()) {
        refuse(source.where, "tile objects cannot be used; draw a rectangle in its place");
    }
    Object object{classNameOf(source), shapeOf(source), source.where};
    const ObjectClass& objectClass = classOf(object, classes);
    for (const Property& property : objectClass.properties) {
        object.properties[property.name] = property.usual;
    }
    for (const Setting& own : map.properties(node)) {
        properties.push_back({own.name, own.value, source.where});
    }
    for (const Setting& given : properties) { // its own come last, and so win
        object.properties[given.name] = valueOf(given, objectClass);
    }

    // Tiled turns an object about its x and y, which for a rectangle is the top left corner.
    const Box pivot{place, {}, wrapped(source.number("rotation"))};
    const Polygon local = localOutline(source, object.shape);
    const Rect bounds = boundsOf(local);
    object.box = {toLevel(pivot, centreOf(bounds)), sizeOf(bounds), pivot.heading};
    for (const Vec2 point : local) {
        object.path.push_back(toLevel(pivot, point));
    }
    object.outline = object.path;
    if (signedArea(object.outline) < 0) {
        std::reverse(object.outline.begin(), object.outline.end());
    }
    return object;
}

} // namespace hittest_frame
