#include "level/objects.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <sstream>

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

    pugi::xml_node child(const char* name) const
    {
        return own.child(name).empty() ? inherited.child(name) : own.child(name);
    }
};

// In the order of the Shape enum. A rectangle is an object that has none of the other elements.
const std::array<const char*, 5> shapeNames{"point", "rectangle", "ellipse", "polygon", "polyline"};

const char* nameOf(Shape shape) { return shapeNames.at(static_cast<std::size_t>(shape)); }

Shape shapeOf(const Source& source)
{
    for (const Shape shape : {Shape::point, Shape::ellipse, Shape::polygon, Shape::polyline}) {
        if (!source.child(nameOf(shape)).empty()) {
            return shape;
        }
    }
    return source.number("width") == 0 && source.number("height") == 0 ? Shape::point
                                                                       : Shape::rectangle;
}

// Tiled 1.9 saves the class as "class", and the versions before and after it as "type".
std::string classNameOf(const Source& source)
{
    for (const char* const attribute : {"type", "class", "name"}) {
        if (std::string name = plainName(source.text(attribute)); !name.empty()) {
            return name;
        }
    }
    return "";
}

const ObjectClass& classOf(const Object& object, const std::vector<ObjectClass>& classes)
{
    std::vector<std::string> known;
    for (const ObjectClass& candidate : classes) {
        known.push_back(candidate.name);
        if (candidate.name != object.className) {
            continue;
        }
        std::vector<std::string> shapes;
        for (const Shape shape : candidate.shapes) {
            if (shape == object.shape) {
                return candidate;
            }
            shapes.emplace_back(nameOf(shape));
        }
        refuse(object.where, "the " + object.className + " cannot have the shape " +
                                 nameOf(object.shape) + "; its shapes are " + listed(shapes));
    }
    const std::string fault = object.className.empty()
                                  ? "this object has no class"
                                  : "there is no class called " + inQuotes(object.className);
    refuse(object.where, fault + "; this game's classes are " + listed(known));
}

float valueOf(const Setting& given, const ObjectClass& objectClass)
{
    std::vector<std::string> known;
    for (const Property& property : objectClass.properties) {
        known.push_back(property.name);
        if (property.name != given.name) {
            continue;
        }
        if (property.isSwitch) {
            return toSwitch(given) ? 1 : 0;
        }
        return toNumberBetween(property.lowest, property.highest, given.value, given.name,
                               given.where);
    }
    refuse(given.where,
           fmt::format("the {} has no property called {}; {}", objectClass.name,
                       inQuotes(given.name),
                       known.empty() ? "remove it" : "its properties are " + listed(known)));
}

Polygon readPoints(const Source& source, Shape shape)
{
    std::string numbers = source.child(nameOf(shape)).attribute("points").value();
    std::replace(numbers.begin(), numbers.end(), ',', ' ');
    std::istringstream stream(numbers);
    Polygon points;
    for (std::string x; stream >> x;) {
        std::string y;
        stream >> y;
        points.push_back(
            {toMeasure(x, "a point's x", source.where), toMeasure(y, "a point's y", source.where)});
    }
    if (points.size() < (shape == Shape::polygon ? 3U : 2U)) {
        refuse(source.where, std::string("this ") + nameOf(shape) + " has too few points");
    }
    return points;
}

// The outline before it is turned, measured from the object's own x and y.
Polygon localOutline(const Source& source, Shape shape)
{
    if (shape == Shape::polygon || shape == Shape::polyline) {
        return readPoints(source, shape);
    }
    const Vec2 size{source.number("width"), source.number("height")};
    if (size.x < 0 || size.y < 0) {
        refuse(source.where, "an object's width and height cannot be negative");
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

} // namespace

std::optional<Object> readObject(const XmlFile& map, pugi::xml_node node, Vec2 offset,
                                 const std::vector<ObjectClass>& classes)
{
    Source source{node, {}, map.where(node)};
    std::optional<XmlFile> templateFile;
    std::vector<Setting> properties;
    if (!source.text("template").empty()) {
        templateFile.emplace(map.beside(source.text("template")), "template");
        source.inherited = templateFile->root().child("object");
        properties = templateFile->properties(source.inherited);
    }
    if (!source.child("text").empty()) {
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
        overrule(properties, own);
    }
    for (const Setting& given : properties) {
        object.properties[given.name] = valueOf(given, objectClass);
    }

    // Tiled turns an object about its x and y, which for a rectangle is the top left corner.
    const Box pivot{offset + Vec2{source.number("x"), source.number("y")},
                    {},
                    wrapped(source.number("rotation"))};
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
