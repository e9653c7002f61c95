#include "game/props.hpp"

#include <algorithm>
#include <cmath>

void drawCar(Canvas& canvas, Box body, Colour paint, float wheelAngle)
{
    const Vec2 size = body.size;
    canvas.shadow(rounded(body, size.x / 5), size.x / 9);
    for (const float side : {-0.43F, 0.43F}) {
        const Vec2 tyre{size.x * 0.2F, size.y * 0.2F};
        const Vec2 front = toLevel(body, {side * size.x, -0.29F * size.y});
        const Vec2 back = toLevel(body, {side * size.x, 0.29F * size.y});
        // Only a tyre that is steered shows enough of its corners to need them rounded.
        const Box steered{front, tyre, body.heading + wheelAngle};
        canvas.fill(wheelAngle == 0 ? outlineOf(steered) : rounded(steered, 3), palette::night);
        canvas.fill(outlineOf(Box{back, tyre, body.heading}), palette::night);
    }
    canvas.picture("car-body", body, paint);
    canvas.picture("car-trim", body);
}

void drawGhostCar(Canvas& canvas, Box body)
{
    canvas.picture("car-body", body, faded(palette::white, 0.4F));
    canvas.picture("car-trim", body, faded(palette::white, 0.4F));
}

void drawBlock(Canvas& canvas, const Polygon& outline, float bevel, Colour colour)
{
    // The two slopes of a thin block must not pass each other.
    const Polygon top =
        inset(outline, std::min(bevel, signedArea(outline) / (perimeterOf(outline) + 1)));

    canvas.shadow(outline, 6);
    canvas.fill(outline, colour);
    for (std::size_t i = 0; i < outline.size(); ++i) {
        const Segment foot = edgeOf(outline, i);
        const Segment brow = edgeOf(top, i);
        const float light = dot(perpendicular(unit(foot.to - foot.from)), {0.6F, 0.8F});
        canvas.fill(
            {foot.from, foot.to, brow.to, brow.from},
            mixed(colour, light > 0 ? palette::cream : palette::ink, 0.42F * std::abs(light)));
    }
}

void drawChequers(Canvas& canvas, Box place, float square)
{
    const int most = 64;
    const int columns = std::clamp(static_cast<int>(std::lround(place.size.x / square)), 1, most);
    const int rows = std::clamp(static_cast<int>(std::lround(place.size.y / square)), 1, most);
    const Vec2 cell{place.size.x / static_cast<float>(columns),
                    place.size.y / static_cast<float>(rows)};
    canvas.fill(outlineOf(place), palette::cream);
    for (int row = 0; row < rows; ++row) {
        for (int column = row % 2; column < columns; column += 2) {
            const Vec2 corner{static_cast<float>(column) * cell.x,
                              static_cast<float>(row) * cell.y};
            const Vec2 centre = toLevel(place, corner + (cell - place.size) / 2);
            canvas.fill(outlineOf(Box{centre, cell, place.heading}), palette::ink);
        }
    }
}

void drawChevron(Canvas& canvas, Vec2 centre, float heading, float size, Colour colour)
{
    const Box frame{centre, {}, heading};
    canvas.line({toLevel(frame, Vec2{-0.5F, 0.25F} * size), toLevel(frame, Vec2{0, -0.25F} * size),
                 toLevel(frame, Vec2{0.5F, 0.25F} * size)},
                colour, size / 5);
}

float pulse(int ticks, int period)
{
    return sine(360 * static_cast<float>(ticks % period) / static_cast<float>(period));
}

Hum engineHum(float revs) { return {"engine", 0.15F + 0.25F * revs, 0.6F + 0.6F * revs}; }
