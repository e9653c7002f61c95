#include "tools/pen.hpp"

#include <algorithm>

namespace hittest_frame {
namespace {

// In the order of the inks: real, tested, hit and ghost.
constexpr std::array colours{palette::white, testedColour, palette::yellow, palette::white};
constexpr std::array widths{2.0F, 3.5F, 6.0F, 2.0F};

Colour colourOf(Ink ink) { return colours.at(static_cast<std::size_t>(ink)); }
float widthOf(Ink ink) { return widths.at(static_cast<std::size_t>(ink)); }

struct CanvasPen : Pen {
    CanvasPen(Canvas& sheet, float pixel, Zoom view) : canvas(sheet)
    {
        area = sheet.area();
        size = pixel;
        zoom = view;
    }

    Canvas& canvas;

    void stroke(const std::vector<Vec2>& points, Colour colour, float width) const override
    {
        canvas.line(points, colour, width * size);
    }

    void dashes(const std::vector<Vec2>& points, Colour colour, float width) const override
    {
        const float period = 13 * size;
        const float dash = 7 * size;
        float covered = 0; // by the pieces before this one
        for (std::size_t i = 1; i < points.size(); ++i) {
            const float piece = distance(points[i - 1], points[i]);
            const Vec2 along = unit(points[i] - points[i - 1]);
            const auto last = static_cast<int>((covered + piece) / period);
            for (auto number = static_cast<int>(covered / period); number <= last; ++number) {
                const float start = static_cast<float>(number) * period - covered;
                if (start + dash > 0) {
                    canvas.line({points[i - 1] + along * std::max(start, 0.0F),
                                 points[i - 1] + along * std::min(start + dash, piece)},
                                colour, width * size);
                }
            }
            covered += piece;
        }
    }

    void line(const std::vector<Vec2>& points, Ink ink) const
    {
        if (ink == Ink::ghost) {
            dashes(points, colourOf(ink), 2.5F);
        } else {
            canvas.line(points, colourOf(ink), widthOf(ink) * size);
        }
    }

    void outline(Polygon points, Ink ink) const override
    {
        if (ink == Ink::ghost) {
            points.push_back(points.front());
            line(points, ink);
            return;
        }
        if (ink == Ink::real) {
            canvas.fill(points, faded(palette::white, 0.16F));
        }
        canvas.outline(points, colourOf(ink), widthOf(ink) * size);
    }

    void arrow(Vec2 from, Vec2 to, Ink ink) const
    {
        const float length = std::min(9 + 2 * widthOf(ink), distance(from, to) / size) * size;
        const Vec2 back = unit(from - to) * length;
        const Vec2 aside = perpendicular(back) * 0.45F;
        line({from, to + back}, ink);
        canvas.fill({to, to + back + aside, to + back - aside}, colourOf(ink));
    }

    // A miss is a small ring. A hit is a large disc with a cross on it.
    void probe(Vec2 point, Ink ink) const
    {
        if (ink != Ink::hit) {
            canvas.fill(fineRing({point, 7.5F * size}), palette::night);
            canvas.outline(fineRing({point, 5 * size}), testedColour, 3 * size);
            return;
        }
        canvas.fill(fineRing({point, 13 * size}), palette::night);
        canvas.fill(fineRing({point, 11 * size}), palette::yellow);
        for (const Vec2 arm : {Vec2{5, 5} * size, Vec2{5, -5} * size}) {
            canvas.line({point - arm, point + arm}, palette::night, 3.5F * size);
        }
    }

    void label(const std::string& words, Vec2 at) const override
    {
        const Box card{at, {canvas.textWidth(words, 26 * size) + 14 * size, 32 * size}};
        canvas.fill(rounded(card, 8 * size), faded(palette::night, 0.85F));
        canvas.text(words, at, 26 * size, palette::white);
    }

    // Each side's length is written just outside it.
    void triangle(Vec2 from, Vec2 to) const
    {
        const Vec2 corner{to.x, from.y};
        const Vec2 out =
            Vec2{std::copysign(1.0F, to.x - from.x), std::copysign(1.0F, from.y - to.y)} * size;
        canvas.fill({from, corner, to}, faded(palette::white, 0.12F));
        line({from, corner, to}, Ink::ghost);
        canvas.line({from, to}, palette::white, 3 * size);
        if (from.x != to.x && from.y != to.y) {
            label(withNumbers("dx {}", {to.x - from.x}),
                  between(from, corner, 0.5F) + Vec2{0, 24 * out.y});
            label(withNumbers("dy {}", {to.y - from.y}),
                  between(corner, to, 0.5F) + Vec2{54 * out.x, 0});
        }
        label(withNumbers("{}", {distance(from, to)}),
              between(from, to, 0.5F) - Vec2{26 * out.x, 24 * out.y});
    }

    void mark(const Mark& mark) const
    {
        const std::vector<Vec2>& points = mark.points;
        const Ink ink = mark.ink;
        switch (mark.kind) {
        case Mark::Kind::outline: outline(points, ink); break;
        case Mark::Kind::line: line(points, ink); break;
        case Mark::Kind::arrow: arrow(points[0], points[1], ink); break;
        case Mark::Kind::probe: probe(points[0], ink); break;
        case Mark::Kind::triangle: triangle(points[0], points[1]); break;
        case Mark::Kind::own: mark.draw(*this); break;
        case Mark::Kind::cell:
            if (zoom != Zoom::board) {
                canvas.fill(boundsOf(points), faded(testedColour, 0.08F));
                canvas.outline(points, faded(testedColour, 0.45F), size);
            }
            break;
        case Mark::Kind::pixel:
            if (zoom != Zoom::level) {
                canvas.fill(grown(boundsOf(points), -0.08F),
                            faded(colourOf(ink), ink == Ink::hit ? 1 : 0.35F));
            }
            break;
        }
    }
};

// What is drawn later is on top, so the small and important marks come last.
int layerOf(const Mark& mark)
{
    if (mark.kind == Mark::Kind::cell || mark.kind == Mark::Kind::pixel) {
        return 0;
    }
    if (mark.kind == Mark::Kind::probe) {
        return mark.ink == Ink::hit ? 5 : 4;
    }
    if (mark.ink == Ink::tested || mark.ink == Ink::hit) {
        return mark.ink == Ink::tested ? 1 : 2;
    }
    return 3;
}

} // namespace

void drawMarks(Canvas& canvas, const Marks& marks, float pen, Zoom zoom)
{
    const int deciding = marks.deciding ? marks.deciding->test : -1;
    const Rect visible = grown(canvas.area(), 20 * pen);
    for (int layer = 0; layer <= 5; ++layer) {
        for (const Mark& mark : marks.all) {
            if (layerOf(mark) == layer && (mark.onlyForTest < 0 || mark.onlyForTest == deciding) &&
                overlaps(visible, grown(boundsOf(mark.points), pen))) {
                CanvasPen(canvas, pen, zoom).mark(mark);
            }
        }
    }
}

void drawCorners(Canvas& canvas, Rect rect, float pen)
{
    const Polygon corners = outlineOf(rect);
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const Segment side = edgeOf(corners, i);
        const Vec2 arm = unit(side.to - side.from) * (10 * pen);
        canvas.line({side.from + arm, side.from, side.from + perpendicular(arm)}, palette::mist,
                    2 * pen);
    }
}

void drawLegend(Canvas& canvas, Rect place)
{
    const std::vector<std::pair<Ink, const char*>> inks{{Ink::real, "true shape"},
                                                        {Ink::tested, "tested, and free"},
                                                        {Ink::hit, "tested, and touching"},
                                                        {Ink::ghost, "refused, or left behind"}};
    const CanvasPen pen(canvas, 1, Zoom::level);
    const float rowHeight = std::min(sizeOf(place).y / 4, 40.0F);
    Vec2 at{place.left + 8, place.top + rowHeight / 2};
    for (const auto& [ink, meaning] : inks) {
        pen.line({at, at + Vec2{59, 0}}, ink);
        if (ink == Ink::tested || ink == Ink::hit) {
            pen.probe(at + Vec2{30, 0}, ink);
        }
        canvas.text(meaning, at + Vec2{74, 0}, 21, palette::mist, Align::left);
        at.y += rowHeight;
    }
}

} // namespace hittest_frame
