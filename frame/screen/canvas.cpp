#include "screen/canvas.hpp"

#include "collision/overlap.hpp"
#include "screen/image.hpp"
#include "screen/painter.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

using namespace hittest_frame;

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

Canvas Canvas::dimmed() const
{
    Canvas dim = *this;
    dim.isDim = true;
    return dim;
}

Canvas Canvas::watching(const std::vector<Circle>& things, const Canvas& world) const
{
    std::vector<Circle> pixels;
    for (const Circle thing : things) {
        pixels.push_back({world.toPixels(thing.centre), thing.radius * world.scale});
    }
    Canvas same = *this;
    same.watched = std::make_shared<std::vector<Circle>>(std::move(pixels));
    return same;
}

Canvas Canvas::givingWayAt(Rect place) const
{
    const float faintest = 0.22F;
    const float fadesOver = 16 * scale;
    const Rect pixels = rectAround(toPixels(centreOf(place)), sizeOf(place) * scale);
    Canvas faint = *this;
    for (std::size_t i = 0; watched && i < watched->size(); ++i) {
        const auto [centre, radius] = (*watched)[i];
        const float gap = distance(centre, nearestPoint(pixels, centre)) - radius;
        faint.opacity = std::clamp(1 + gap / fadesOver, faintest, faint.opacity);
    }
    return faint;
}

Canvas Canvas::themed(bool wantLight) const
{
    Canvas same = *this;
    same.light = wantLight;
    return same;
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

// Without a graphics card every triangle counts, so a shape that is out of sight gives no points,
// and a curve gives only those that can be told from a straight line.
Polygon Canvas::toPixels(const Polygon& points, float margin) const
{
    const Rect bounds = points.empty() ? Rect{} : boundsOf(points);
    if (points.empty() || !overlaps(area(), grown(bounds, margin + 2 / scale))) {
        return {};
    }
    Polygon pixels(points.size());
    std::transform(points.begin(), points.end(), pixels.begin(),
                   [&](Vec2 point) { return toPixels(point); });
    return thinned(std::move(pixels), 0.15F);
}

Colour Canvas::shown(Colour colour) const
{
    colour = faded(colour, opacity);
    if (light) {
        return isDim ? faded(inDaylight(colour), 0.35F) : inDaylight(colour);
    }
    if (!isDim) {
        return colour;
    }
    Colour dimmed = mixed(palette::night, colour, 0.3F);
    dimmed.alpha = colour.alpha;
    return dimmed;
}

void Canvas::fill(const Polygon& shape, Colour colour, float fringe)
{
    if (const Polygon pixels = toPixels(shape, fringe / scale); !pixels.empty()) {
        addFill(painter->shapes(clip), pixels, shown(colour), fringe);
    }
}

void Canvas::stroke(const std::vector<Vec2>& points, bool closed, Colour colour, float width)
{
    if (const Polygon pixels = toPixels(points, 2 * width); !pixels.empty()) {
        addStroke(painter->shapes(clip), pixels, closed, shown(colour), width * scale);
    }
}

// Without a graphics card, clearing the window and putting back its margins beats a large fill.
void Canvas::clear(Colour colour)
{
    if (!painter->clear(shown(colour))) {
        fill(area(), colour);
        return;
    }
    Canvas window = Canvas(*painter).themed(light);
    const auto [left, top, right, bottom] = window.clip;
    for (const Rect margin : {Rect{left, top, right, clip.top},
                              {left, clip.bottom, right, bottom},
                              {left, top, clip.left, bottom},
                              {clip.right, top, right, bottom}}) {
        window.fill(margin, palette::night);
    }
}

void Canvas::fill(const Polygon& shape, Colour colour) { fill(shape, colour, 1); }

void Canvas::fill(Rect rect, Colour colour) { fill(outlineOf(rect), colour, 0); }

void Canvas::outline(const Polygon& shape, Colour colour, float width)
{
    stroke(shape, true, colour, width);
}

void Canvas::line(const std::vector<Vec2>& points, Colour colour, float width)
{
    stroke(points, false, colour, width);
}

void Canvas::dots(std::vector<Circle> circles, Colour colour, const std::string& name)
{
    for (Circle& circle : circles) {
        circle = {toPixels(circle.centre), circle.radius * scale};
    }
    if (const std::shared_ptr<const Image>& image = painter->picture(name);
        image && !circles.empty()) {
        painter->dots(clip, image, circles, shown(colour));
    }
}

void Canvas::dottedLine(Segment segment, Colour colour, float width)
{
    const float spacing = 3 * width;
    const Vec2 step = unit(segment.to - segment.from) * spacing;
    std::vector<Circle> row(1 +
                            static_cast<std::size_t>(distance(segment.from, segment.to) / spacing));
    for (std::size_t i = 0; i < row.size(); ++i) {
        row[i] = {segment.from + step * static_cast<float>(i), width / 2};
    }
    dots(row, colour);
}

// The light comes from the top left, in every game.
void Canvas::shadow(const Polygon& shape, float height)
{
    fill(shifted(shape, Vec2{0.6F, 0.9F} * height),
         faded(light ? palette::white : palette::night, 0.35F), 1.4F * height * scale);
}

void Canvas::picture(const std::string& name, Box place, Colour tint)
{
    picture(painter->picture(name), place, tint);
}

void Canvas::picture(const std::shared_ptr<const Image>& image, Box place, Colour tint)
{
    if (image && overlaps(Circle{place.centre, length(place.size) / 2}, area())) {
        const Box pixels{toPixels(place.centre), place.size * scale, place.heading};
        painter->image(clip, image, pixels, light ? faded(tint, isDim ? 0.35F : 1) : shown(tint));
    }
}

void Canvas::still(Rect place, const Drawing& drawing, std::shared_ptr<const Image>& kept)
{
    const Vec2 exact = sizeOf(place) * scale;
    const Vec2 size{std::ceil(0.9999F * exact.x), std::ceil(0.9999F * exact.y)};
    if (std::max(size.x, size.y) > Painter::longestPicture() || std::min(size.x, size.y) < 1) {
        drawing(*this);
        return;
    }
    const Vec2 exactCorner = toPixels(Vec2{place.left, place.top});
    const Vec2 corner{std::round(exactCorner.x), std::round(exactCorner.y)};
    const auto drawOn = [&](Canvas sheet, Vec2 at) {
        sheet.scale = std::max(size.x / sizeOf(place).x, size.y / sizeOf(place).y);
        sheet.origin = at - Vec2{place.left, place.top} * sheet.scale;
        sheet.light = light;
        drawing(sheet);
    };

    // Keeping it costs more than drawing it, and is wasted on a preview or while a window is being
    // resized. So the first time, only the size is noted.
    if (!kept || sizeOf(areaOf(*kept)) != size) {
        kept =
            std::make_shared<Image>(Image{static_cast<int>(size.x), static_cast<int>(size.y), {}});
        drawOn(*this, corner);
        return;
    }
    if (kept->pixels.empty()) {
        kept = std::make_shared<Image>(photograph(size, [&](Canvas& sheet) { drawOn(sheet, {}); }));
    }
    painter->copy(clip, kept, corner);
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
                  shown(colour));
}

// Rounding hides the last digits of a float such as 0.1, and adding 0 the sign of -0.
void Canvas::text(double number, Vec2 at, float size, Colour colour, Align align)
{
    text(fmt::format("{:.15g}", std::round(100 * number) / 100 + 0.0), at, size, colour, align);
}

float Canvas::textWidth(const std::string& words, float size) const
{
    return painter->textWidth(words, letterSize(size)) / scale;
}

void Canvas::tag(const std::string& words, Vec2 at)
{
    if (!isDim) {
        fill(rounded(Box{at, {textWidth(words, 18) + 16, 26}}, 8), palette::yellow);
        text(words, at, 18, palette::night);
    }
}
