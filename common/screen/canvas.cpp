#include "screen/canvas.hpp"

#include "screen/image.hpp"
#include "screen/painter.hpp"

#include <algorithm>
#include <cmath>

Canvas::Canvas(Painter& painter) : painter(&painter), clip(painter.area()) {}

Canvas Canvas::fitted(Rect content, Rect place) const
{
    const Vec2 room = sizeOf(place);
    const Vec2 size = sizeOf(content);
    Canvas inner = *this;
    inner.scale = scale * std::min(room.x / size.x, room.y / size.y);
    inner.origin = toPixels(centreOf(place)) - centreOf(content) * inner.scale;
    const Vec2 from = nearestPoint(clip, inner.toPixels(Vec2{content.left, content.top}));
    const Vec2 to = nearestPoint(clip, inner.toPixels(Vec2{content.right, content.bottom}));
    inner.clip = {std::round(from.x), std::round(from.y), std::round(to.x), std::round(to.y)};
    return inner;
}

Image Canvas::photograph(Vec2 size, const Drawing& drawing) const
{
    return painter->photograph(size, drawing);
}

Rect Canvas::area() const
{
    return rectAround((centreOf(clip) - origin) / scale, sizeOf(clip) / scale);
}

Vec2 Canvas::toPixels(Vec2 point) const { return origin + point * scale; }

Polygon Canvas::toPixels(Polygon points) const
{
    for (Vec2& point : points) {
        point = toPixels(point);
    }
    return points;
}

void Canvas::fill(const Polygon& shape, Colour colour)
{
    addFill(painter->shapes(clip), toPixels(shape), colour, 1);
}

void Canvas::fill(Rect rect, Colour colour)
{
    const Polygon corners = toPixels(outlineOf(rect));
    addFill(painter->shapes(clip), corners, colour, 0);
}

void Canvas::outline(const Polygon& shape, Colour colour, float width)
{
    addStroke(painter->shapes(clip), toPixels(shape), true, colour, width * scale);
}

void Canvas::line(const std::vector<Vec2>& points, Colour colour, float width)
{
    addStroke(painter->shapes(clip), toPixels(points), false, colour, width * scale);
}

void Canvas::dottedLine(Segment segment, Colour colour, float width)
{
    const float spacing = 3 * width;
    const Vec2 step = unit(segment.to - segment.from) * spacing;
    const int dots = static_cast<int>(distance(segment.from, segment.to) / spacing);
    for (int dot = 0; dot <= dots; ++dot) {
        fill(ring({segment.from + step * static_cast<float>(dot), width / 2}), colour);
    }
}

// The light comes from the top left, in every game.
void Canvas::shadow(const Polygon& shape, float height)
{
    addFill(painter->shapes(clip), toPixels(shifted(shape, Vec2{0.6F, 0.9F} * height)),
            faded(palette::night, 0.35F), 1.4F * height * scale);
}

void Canvas::picture(const std::string& name, Box place, Colour tint)
{
    painter->image(clip, painter->picture(name), toPixels(outlineOf(place)), tint);
}

void Canvas::picture(const std::shared_ptr<const Image>& image, Rect place, Colour tint)
{
    painter->image(clip, image, toPixels(outlineOf(place)), tint);
}

// Letters are made at the size they are shown, never stretched, so they are sharp in any window.
unsigned Canvas::letterSize(float size) const
{
    return static_cast<unsigned>(std::clamp(std::round(size * scale), 1.0F, 500.0F));
}

void Canvas::text(const std::string& words, Vec2 at, float size, Colour colour, Align align)
{
    if (align != Align::left) {
        at.x -= textWidth(words, size) / (align == Align::centre ? 2.0F : 1.0F);
    }
    at.y -= 0.64F * size; // from the middle of a capital up to the top of the line
    const Vec2 corner = toPixels(at);
    painter->text(clip, words, {std::round(corner.x), std::round(corner.y)}, letterSize(size),
                  colour);
}

float Canvas::textWidth(const std::string& words, float size) const
{
    return painter->textWidth(words, letterSize(size)) / scale;
}

void Canvas::tag(const std::string& words, Vec2 at)
{
    if (showTags) {
        fill(rounded(Box{at, {textWidth(words, 18) + 16, 26}}, 8), palette::yellow);
        text(words, at, 18, palette::night);
    }
}
