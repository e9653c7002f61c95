// How the X-ray and the board draw an axis, with the two boxes' shadows on it.

#include "rules.hpp"

#include "game/pen.hpp"

#include <algorithm>

using hittest_frame::Pen;
using hittest_frame::Zoom;

namespace {

struct Axis {
    Shadows shadows;
    int number = 0; // from 1
    Vec2 near;
    Ink ink = Ink::real; // unless it decides the test
};

Colour decidingColour(const Axis& axis)
{
    return axis.ink == Ink::hit ? palette::yellow : hittest_frame::testedColour;
}

// The two rays of light between which the gap, or the overlap, lies.
void drawRays(const Pen& pen, const Axis& axis, Vec2 origin, Vec2 ray, float width)
{
    const auto& [along, a, b] = axis.shadows;
    for (const float end : {std::max(a.from, b.from), std::min(a.to, b.to)}) {
        pen.dashes({origin + along * end, origin + along * end + ray}, decidingColour(axis), width);
    }
}

// The axis is drawn a little way off, with one shadow on each side of it.
void drawInLevel(const Pen& pen, const Axis& axis)
{
    const auto& [along, a, b] = axis.shadows;
    const bool deciding = axis.ink != Ink::real;
    const Vec2 aside = perpendicular(along);
    const Vec2 origin = aside * (dot(axis.near, aside) + (deciding ? 140.0F : 185.0F) * pen.size);
    const Colour faint{palette::mist.red, palette::mist.green, palette::mist.blue, 140};
    const Colour colour = deciding ? decidingColour(axis) : faint;
    const float width = deciding ? 8 : 4;
    pen.stroke({origin + along * (std::min(a.from, b.from) - 20),
                origin + along * (std::max(a.to, b.to) + 20)},
               colour, 1.5F);
    for (const auto& [shadow, side] : {std::pair(a, -1.0F), std::pair(b, 1.0F)}) {
        const Vec2 start = origin + aside * (side * (width / 2 + 2) * pen.size);
        pen.stroke({start + along * shadow.from, start + along * shadow.to}, colour, width);
    }
    if (deciding) {
        drawRays(pen, axis, origin, -aside * (260 * pen.size), 1.5F);
    }
}

// How far the shadows would stick out of the board, with the axis this far from its middle.
float overhang(Rect area, Shadows shadows, float offset)
{
    const auto& [along, a, b] = shadows;
    const Vec2 aside = perpendicular(along);
    float total = 0;
    for (const float end : {a.from, a.to, b.from, b.to}) {
        const Vec2 point = aside * (dot(centreOf(area), aside) + offset) + along * end;
        total += distance(point, nearestPoint(area, point));
    }
    return total;
}

// An axis goes on whichever side of the board has more room for it. The second box's are further
// out, in case they are parallel to the first's.
void drawOnBoard(const Pen& pen, const Axis& axis)
{
    const auto& [along, a, b] = axis.shadows;
    const Vec2 aside = perpendicular(along);
    const float usual = sizeOf(pen.area).y * (axis.number > 2 ? 0.46F : -0.4F);
    const bool swaps =
        overhang(pen.area, axis.shadows, -usual) + 2 < overhang(pen.area, axis.shadows, usual);
    const float reach = swaps ? -usual : usual;
    const Vec2 origin = aside * (dot(centreOf(pen.area), aside) + reach);
    const Vec2 start = origin + along * (std::min(a.from, b.from) - 24 * pen.size);
    const Vec2 beside = aside * 8 * pen.size;
    pen.stroke({start, origin + along * (std::max(a.to, b.to) + 12 * pen.size)}, palette::mist, 2);
    pen.stroke({origin + along * a.from - beside, origin + along * a.to - beside},
               hittest_frame::moverColour, 10);
    pen.outline(outlineOf(Box{origin + along * ((b.from + b.to) / 2) + beside,
                              {8 * pen.size, b.to - b.from},
                              headingOf(along)}),
                Ink::real);
    if (axis.ink != Ink::real) {
        drawRays(pen, axis, origin, -aside * (2 * reach), 2.5F);
    }
    pen.label(std::to_string(axis.number), nearestPoint(grown(pen.area, -20 * pen.size), start));
}

} // namespace

// A close-up has room for only the axis that decides.
void markAxis(Shadows shadows, int number, Vec2 near, bool decides, Marks& marks)
{
    const Axis axis{shadows, number, near, decides ? inkFor(gapOf(shadows) < 0) : Ink::real};
    marks.own(near, axis.ink, [axis, decides](const Pen& pen) {
        if (pen.zoom == Zoom::board) {
            drawOnBoard(pen, axis);
        } else if (pen.zoom == Zoom::level || decides) {
            drawInLevel(pen, axis);
        }
    });
}
