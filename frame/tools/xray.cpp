#include "tools/xray.hpp"

#include "stage/backdrop.hpp"
#include "tools/pen.hpp"
#include "widgets/widgets.hpp"

#include <algorithm>
#include <cmath>

namespace hittest {
namespace {

// The mask itself, square by square, where a stretched picture of it would be a blur.
void drawSolidPixels(const Mask& mask, Canvas& world)
{
    const float pen = 1 / world.zoom();
    const Rect area = world.area();
    const auto left = static_cast<int>(std::floor(area.left));
    const auto right = static_cast<int>(std::ceil(area.right));
    for (int y = static_cast<int>(std::floor(area.top)); static_cast<float>(y) < area.bottom; ++y) {
        for (int x = left; x < right; ++x) {
            const int first = x;
            while (x < right && mask.solid(x, y)) {
                ++x;
            }
            if (x > first) {
                const auto row = static_cast<float>(y);
                world.fill(Rect{static_cast<float>(first), row, static_cast<float>(x), row + 1},
                           solidColour);
            }
        }
    }
    const bool roomForLines = pen < 0.2F;
    for (int i = 0; roomForLines && i <= right - left + static_cast<int>(sizeOf(area).y); ++i) {
        const Vec2 corner{std::floor(area.left) + static_cast<float>(i),
                          std::floor(area.top) + static_cast<float>(i)};
        const Colour line = faded(palette::night, 0.5F);
        world.fill(Rect{corner.x - pen / 2, area.top, corner.x + pen / 2, area.bottom}, line);
        world.fill(Rect{area.left, corner.y - pen / 2, area.right, corner.y + pen / 2}, line);
    }
}

// The rules never see a level's scenery, so the X-ray does not show it.
void drawDimmed(const Stage& stage, Canvas& world, bool closeUp)
{
    const Level& level = stage.attempt.level();
    if (level.terrain && !closeUp) {
        world.picture(solidsOf(stage));
    } else {
        world.fill(viewOf(stage.attempt), freeColour);
    }
    if (level.terrain && closeUp) {
        drawSolidPixels(*level.terrain, world);
    }
    Canvas dim = world.dimmed();
    stage.attempt.simulation().draw(dim, stage.attempt.method());
}

} // namespace

void drawXray(const Stage& stage, const Canvas& canvas, Rect place)
{
    Canvas world = canvas.fitted(viewOf(stage.attempt), place);
    drawDimmed(stage, world, false);
    drawMarks(world, stage.marks, 0.8F * canvas.zoom() / world.zoom(), false);

    if (stage.marks.deciding) {
        const Rect focus = boundsOf(stage.marks.deciding->focus);
        const float pen = canvas.zoom() / world.zoom();
        drawCorners(world, grown(focus, 6 * pen), pen);
    }
}

void drawMagnifier(const Stage& stage, Canvas& canvas, Rect place)
{
    const Circle player{stage.attempt.status().position, 60};
    const Circle focus = stage.marks.deciding ? stage.marks.deciding->focus : player;

    // The zoom goes in steps, so that the view does not throb as the focus grows and shrinks.
    const Vec2 size = sizeOf(place);
    const float wanted = std::min(size.x, size.y) / (2 * std::max(focus.radius, 1.0F));
    const float zoom = std::exp2(std::floor(3 * std::log2(wanted)) / 3);
    Canvas world = canvas.fitted(rectAround(focus.centre, size / zoom), place);
    drawDimmed(stage, world, true);
    drawMarks(world, stage.marks, 1.15F / zoom, true);

    for (const Segment& side : sidesOf(place)) {
        canvas.fill(grown(boundsOf(Polygon{side.from, side.to}), 1), palette::slate);
    }
    drawCorners(canvas, place, 1.5F);
}

void drawVerdict(const Stage& stage, Canvas& canvas, Rect place)
{
    const std::optional<Verdict>& verdict = stage.marks.deciding;
    const bool touched = verdict && verdict->touched;
    // Only the border lights up. A whole panel that flashed at each bounce would be hard on the
    // eyes.
    canvas.fill(rounded(place, 14), palette::ink);
    if (touched) {
        canvas.outline(rounded(grown(place, -2), 12), palette::yellow, 5);
    }

    // A wide, low panel has one line for the verdict. A narrow one wraps it.
    Rect room = grown(place, -14);
    const bool wide = sizeOf(room).x > 700;
    const float remarkHeight = stage.marks.remark.empty() ? 0 : sizeOf(room).y * 0.36F;
    const Rect top = takeRow(room, sizeOf(room).y - remarkHeight);
    const std::string words = verdict ? verdict->words : "nothing was tested in this tick";
    const Colour ink = touched ? palette::yellow : palette::white;
    if (wide) {
        drawFitted(canvas, words, top, 36, ink);
        drawFitted(canvas, stage.marks.remark, room, 22, palette::mist);
    } else {
        drawParagraph(canvas, words, top, 38, ink);
        drawParagraph(canvas, stage.marks.remark, room, 24, palette::mist);
    }
}

} // namespace hittest
