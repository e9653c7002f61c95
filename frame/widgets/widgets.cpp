#include "widgets/widgets.hpp"

#include <algorithm>

namespace hittest_frame {
namespace {

bool continuesALetter(char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U; }

// Breaks after a space or a path's slash where it can, and otherwise between two letters.
std::vector<std::string> linesOf(const Canvas& canvas, const std::string& words, float size,
                                 float width)
{
    std::vector<std::string> lines{""};
    for (const char byte : words) {
        std::string& line = lines.back();
        if (!continuesALetter(byte) && canvas.textWidth(line, size) > width - size) {
            const std::size_t space = line.find_last_of(" /");
            const std::size_t cut = space == std::string::npos ? line.size() : space + 1;
            const std::string rest = line.substr(cut);
            line.resize(cut);
            lines.push_back(rest);
        }
        lines.back() += byte;
    }
    return lines;
}

} // namespace

Canvas pageOn(const Canvas& window)
{
    const Vec2 pixels = sizeOf(window.area());
    const float scale = std::min(pixels.x / page.right, pixels.y / page.bottom);
    return window.fitted(rectAround(centreOf(page), pixels / scale), window.area());
}

Rect takeRow(Rect& room, float height)
{
    room.top += height;
    return {room.left, room.top - height, room.right, room.top};
}

Rect takeColumn(Rect& room, float width)
{
    room.left += width;
    return {room.left - width, room.top, room.left, room.bottom};
}

void drawCard(Canvas& canvas, Rect place, Colour colour)
{
    const Polygon card = rounded(place, 16);
    canvas.shadow(card, 8);
    canvas.fill(card, colour);
    canvas.outline(card, palette::slate, 2);
}

Rect openCard(Canvas& canvas, Pointer& pointer, const std::string& heading, Vec2 room,
              Colour colour, const Action& back)
{
    const float padding = 32;
    const float headingHeight = 68;
    const Rect card = grown(rectAround(centreOf(page), room + Vec2{0, headingHeight}), padding);
    canvas.fill(canvas.area(), faded(palette::night, 0.55F));
    drawCard(canvas, card, palette::ink);
    pointer.add({.place = canvas.area(), .click = back});
    pointer.add({.place = card});
    Rect inside = grown(card, -padding);
    drawFitted(canvas, heading, {inside.left, inside.top, inside.right, inside.top + 44}, 42,
               colour);
    inside.top += headingHeight;
    return inside;
}

void drawFitted(Canvas& canvas, const std::string& words, Rect place, float size, Colour colour,
                Align align)
{
    size *= std::min(1.0F, 0.97F * sizeOf(place).x / std::max(canvas.textWidth(words, size), 1.0F));
    Vec2 at = centreOf(place);
    if (align != Align::centre) {
        at.x = align == Align::left ? place.left : place.right;
    }
    canvas.text(words, at, size, colour, align);
}

void drawParagraph(Canvas& canvas, const std::string& words, Rect place, float size, Colour colour)
{
    const float spacing = 1.4F;
    const float smallest = 10;
    const Vec2 room = sizeOf(place);
    std::vector<std::string> lines = linesOf(canvas, words, size, room.x);
    while (static_cast<float>(lines.size()) * size * spacing > room.y && size > smallest) {
        size *= 0.9F;
        lines = linesOf(canvas, words, size, room.x);
    }
    Vec2 at{place.left, place.top + size * spacing / 2};
    for (const std::string& line : lines) {
        canvas.text(line, at, size, colour, Align::left);
        at.y += size * spacing;
    }
}

Rect drawLabel(Canvas& canvas, const std::string& words, Vec2 at, float size, Colour letters,
               Colour paper, Align align)
{
    const float widest = 1200;
    const Vec2 label{std::min(canvas.textWidth(words, size), widest) + 1.5F * size, 1.75F * size};
    if (align != Align::centre) {
        at.x += (align == Align::left ? label.x : -label.x) / 2;
    }
    Canvas faint = canvas.givingWayAt(rectAround(at, label));
    faint.fill(rounded(Box{at, label}, label.y / 2), paper);
    drawFitted(faint, words, rectAround(at, {widest, 0}), size, letters);
    return rectAround(at, label);
}

void makeButton(Canvas& canvas, Pointer& pointer, Rect place, const Action& click)
{
    if (pointer.add({.place = place, .click = click})) {
        canvas.outline(rounded(place, sizeOf(place).y / 2), palette::yellow, 3);
    }
}

void drawButton(Canvas& canvas, Pointer& pointer, const Item& item, Rect place, bool lit)
{
    canvas.fill(rounded(place, sizeOf(place).y / 2), lit ? palette::sky : palette::slate);
    drawFitted(canvas, item.label, grown(place, -10), 21, lit ? palette::night : palette::white);
    makeButton(canvas, pointer, place, item.run);
}

void drawSlider(Canvas& canvas, Pointer& pointer, Segment bar, float share, Colour colour, Spot row,
                const std::function<void(float)>& slide)
{
    const float reach = 16;
    row.place = grown(boundsOf(Polygon{bar.from, bar.to}), reach);
    row.drag = [=](Vec2 at) {
        slide(std::clamp((at.x - bar.from.x) / (bar.to.x - bar.from.x), 0.0F, 1.0F));
    };
    const bool over = pointer.add(row);
    const Vec2 handle = between(bar.from, bar.to, std::clamp(share, 0.0F, 1.0F));
    canvas.line({bar.from, bar.to}, faded(colour, 0.25F), 6);
    canvas.line({bar.from, handle}, colour, 6);
    canvas.fill(ring({handle, over ? 12.0F : 9.0F}), colour);
}

} // namespace hittest_frame
