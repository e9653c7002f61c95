#include "widgets/widgets.hpp"

#include <algorithm>
#include <cmath>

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

std::size_t rowsIn(Rect place) { return std::lround(sizeOf(place).y / menuRowHeight); }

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

float drawLabel(Canvas& canvas, const std::string& words, Vec2 at, float size, Colour letters,
                Colour paper, Align align)
{
    const float widest = 1200;
    const Vec2 label{std::min(canvas.textWidth(words, size), widest) + 1.5F * size, 1.75F * size};
    if (align != Align::centre) {
        at.x += (align == Align::left ? label.x : -label.x) / 2;
    }
    canvas.fill(rounded(Box{at, label}, label.y / 2), paper);
    drawFitted(canvas, words, rectAround(at, {widest, 0}), size, letters);
    return label.x;
}

void drawMenu(Canvas& canvas, const Menu& menu, Rect place)
{
    const std::size_t rows = rowsIn(place);
    drawMenuRows(canvas, menu, menu.selected < rows ? 0 : menu.selected + 1 - rows, place);
}

void drawMenuRows(Canvas& canvas, const Menu& menu, std::size_t first, Rect place)
{
    Rect row{place.left, place.top + 2, place.right, place.top + menuRowHeight - 2};
    for (std::size_t i = first; i < std::min(first + rowsIn(place), menu.items.size()); ++i) {
        const MenuItem& item = menu.items[i];
        const bool selected = i == menu.selected;
        const float middle = centreOf(row).y;
        if (selected) {
            canvas.fill(rounded(row, 12), palette::yellow);
            const Vec2 tip{row.left + 30, middle};
            canvas.fill({tip, tip + Vec2{-13, 9}, tip + Vec2{-13, -9}}, palette::ink);
        }
        const float keyWidth = canvas.textWidth(item.keyName, 19);
        drawFitted(canvas, item.label,
                   {row.left + 44, row.top, row.right - keyWidth - 24, row.bottom}, 25,
                   selected ? palette::ink : palette::white, Align::left);
        canvas.text(item.keyName, {row.right - 16, middle}, 19,
                    selected ? palette::ink : palette::mist, Align::right);
        row = shifted(row, {0, menuRowHeight});
    }
}
