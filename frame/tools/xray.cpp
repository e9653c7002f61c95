#include "tools/xray.hpp"

#include "screen/image.hpp"
#include "tools/pen.hpp"
#include "widgets/widgets.hpp"

#include <algorithm>
#include <cmath>

namespace hittest_frame {
namespace {

// A terrain's solid pixels, with a white rim.
std::shared_ptr<const Image> pictureOf(const Mask& mask, bool light)
{
    const auto shown = [&](Colour colour) { return light ? inDaylight(colour) : colour; };
    const std::array colours{shown(freeColour), shown(palette::white), shown(solidColour)};
    const int rim = 2; // pixels
    Image image{static_cast<int>(mask.area().right), static_cast<int>(mask.area().bottom), {}};
    for (int y = 0; y < image.height; ++y) {
        for (int x = 0; x < image.width; ++x) {
            const bool deep = mask.solid(x - rim, y) && mask.solid(x + rim, y) &&
                              mask.solid(x, y - rim) && mask.solid(x, y + rim);
            image.pixels.push_back(colours.at(mask.solid(x, y) ? 1 + (deep ? 1 : 0) : 0));
        }
    }
    return std::make_shared<Image>(std::move(image));
}

// The rules never see a level's pictures, so the X-ray does not show them.
void drawDimScenery(const Attempt& attempt, Canvas& world, bool closeUp)
{
    const std::shared_ptr<const Mask>& terrain = attempt.level().terrain;
    world.fill(viewOf(attempt), freeColour);
    if (terrain && closeUp) {
        drawSolidPixels(*terrain, world);
    } else if (terrain) {
        world.picture(pictureOf(*terrain, world.isLight()), boxOf(terrain->area()));
    }
    Canvas dim = world.dimmed();
    attempt.simulation().drawScenery(dim);
}

void drawDimmed(const Attempt& attempt, const Canvas& world)
{
    Canvas dim = world.dimmed();
    attempt.simulation().draw(dim, attempt.method());
}

} // namespace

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

Rect drawXray(const Stage& stage, const Canvas& canvas, Rect place, std::optional<Rect> part)
{
    Rect view = viewOf(stage.attempt);
    if (part) {
        const float zoom =
            std::min(sizeOf(place).x / sizeOf(*part).x, sizeOf(place).y / sizeOf(*part).y);
        view = rectAround(centreOf(*part), sizeOf(place) / zoom);
    }
    Canvas world = canvas.fitted(view, place);
    if (part) {
        drawDimScenery(stage.attempt, world, true);
    } else {
        world.still(
            view, [&](Canvas& sheet) { drawDimScenery(stage.attempt, sheet, false); },
            stage.dimScenery.at(world.isLight() ? 1 : 0));
    }
    drawDimmed(stage.attempt, world);
    drawMarks(world, stage.marks, 0.8F * canvas.zoom() / world.zoom(), Zoom::level);

    if (stage.marks.deciding) {
        const Rect focus = boundsOf(stage.marks.deciding->focus);
        const float pen = canvas.zoom() / world.zoom();
        drawCorners(world, grown(focus, 6 * pen), pen);
    }
    return view;
}

void drawMagnifier(const Stage& stage, Canvas& canvas, Rect place, std::optional<Circle> instead)
{
    const Circle focus = instead.value_or(focusOf(stage.attempt, stage.marks));

    // The zoom goes in steps, so that the view does not throb as the focus grows and shrinks.
    const Vec2 size = sizeOf(place);
    const float wanted = std::min(size.x, size.y) / (2 * std::max(focus.radius, 1.0F));
    const float zoom = std::exp2(std::floor(3 * std::log2(wanted)) / 3);
    Canvas world = canvas.fitted(rectAround(focus.centre, size / zoom), place);
    drawDimScenery(stage.attempt, world, true);
    drawDimmed(stage.attempt, world);
    drawMarks(world, stage.marks, 1.15F / zoom, Zoom::closeUp);

    for (const Segment& side : sidesOf(place)) {
        canvas.fill(grown(boundsOf(Polygon{side.from, side.to}), 1), palette::slate);
    }
    drawCorners(canvas, place, 1.5F);
}

void drawVerdict(const Marks& marks, Canvas& canvas, Rect place)
{
    const std::optional<Verdict>& verdict = marks.deciding;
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
    const float remarkHeight = marks.remark.empty() ? 0 : sizeOf(room).y * 0.36F;
    const Rect top = takeRow(room, sizeOf(room).y - remarkHeight);
    const std::string words = verdict ? verdict->words : "nothing was tested in this tick";
    const Colour ink = touched ? palette::yellow : palette::white;
    if (wide) {
        drawFitted(canvas, words, top, 36, ink);
        drawFitted(canvas, marks.remark, room, 22, palette::mist);
    } else {
        drawParagraph(canvas, words, top, 38, ink);
        drawParagraph(canvas, marks.remark, room, 24, palette::mist);
    }
}

} // namespace hittest_frame
