#include "menus/session_view.hpp"

#include "menus/hud.hpp"
#include "tools/pen.hpp"
#include "tools/xray.hpp"
#include "widgets/widgets.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace hittest {
namespace {

constexpr float gap = 12;

// What is left between the rows of labels at the top and the bottom.
Rect roomOn(const Canvas& canvas)
{
    const Rect area = canvas.area();
    return {area.left + gap, area.top + 58, area.right - gap, area.bottom - 54};
}

float heightToFit(const Stage& stage, float width)
{
    const Vec2 view = sizeOf(viewOf(stage.attempt));
    return width * view.y / view.x;
}

// On a wide screen the magnifier stands beside the level, and on a projector's 4:3 below it.
void drawInspection(Canvas& canvas, const Stage& stage)
{
    Rect room = roomOn(canvas);
    const float tallScreen = 760;
    if (sizeOf(room).y > tallScreen) {
        drawXray(stage, canvas, takeRow(room, std::min(0.62F * sizeOf(room).y, page.bottom)));
        takeRow(room, gap);
        room.bottom = std::min(room.bottom, room.top + 400);
        drawMagnifier(stage, canvas, takeColumn(room, 430));
        takeColumn(room, gap);
        drawVerdict(stage, canvas, takeColumn(room, sizeOf(room).x - 340));
        takeColumn(room, gap);
        drawLegend(canvas, room);
        return;
    }
    Rect upper = takeRow(room, sizeOf(room).y - 96 - gap);
    const float side = 0.72F * sizeOf(upper).y;
    drawXray(stage, canvas, takeColumn(upper, sizeOf(upper).x - side - gap));
    takeColumn(upper, gap);
    drawMagnifier(stage, canvas, takeRow(upper, side));
    takeRow(upper, gap);
    drawLegend(canvas, upper);
    takeRow(room, gap);
    drawVerdict(stage, canvas, room);
}

void drawParting(const Canvas& canvas, const Stage& stage, Rect place, Parting parting)
{
    Canvas world = canvas.fitted(viewOf(stage.attempt), place);
    const float pen = canvas.zoom() / world.zoom();
    const Vec2 top = parting.place - Vec2{0, 62 * pen};
    const Polygon flag{top, top + Vec2{30, 10} * pen, top + Vec2{0, 20} * pen};
    world.line({parting.place, top}, palette::night, 6 * pen);
    world.outline(flag, palette::night, 4 * pen);
    world.line({parting.place, top}, palette::white, 2.5F * pen);
    world.fill(flag, palette::white);
}

// With no X-ray, the details are a close view of the player and a few numbers.
void drawPlainDetails(Canvas& canvas, const Stage& stage, Rect closeUp, Rect card)
{
    const Status status = stage.attempt.status();
    const float zoom = 1.4F;
    const Vec2 size = sizeOf(closeUp) / zoom;
    const Rect view = viewOf(stage.attempt);
    const Vec2 centre =
        nearestPoint(rectAround(centreOf(view), sizeOf(view) - size), status.position);
    Canvas world = canvas.fitted(rectAround(centre, size), closeUp);
    drawScenery(stage.attempt, world);
    stage.attempt.simulation().draw(world, stage.attempt.method());

    const float rowHeight = 46;
    canvas.fill(rounded(card, 14), palette::ink);
    takeRow(card, (sizeOf(card).y - 3 * rowHeight) / 2);
    for (const std::string& line :
         {fmt::format("hits {}", status.hits), fmt::format("speed {:.1f}", status.speed),
          std::string(nameOf(status.outcome))}) {
        drawFitted(canvas, line, takeRow(card, rowHeight), 30, palette::white);
    }
}

void drawHalf(Canvas& canvas, const Stage& stage, Rect room, const std::optional<Parting>& parting)
{
    // The names keep to the outer corners, which leaves the middle for the knob panel.
    const bool onRight = stage.attempt.onExactMethod();
    const Vec2 corner{onRight ? room.right : room.left, centreOf(takeRow(room, 46)).y};
    drawMethodName(canvas, stage.attempt, corner, onRight ? Align::right : Align::left);
    const Rect pane =
        takeRow(room, std::min(heightToFit(stage, sizeOf(room).x), 0.64F * sizeOf(room).y));
    takeRow(room, gap);
    room.bottom = std::min(room.bottom, room.top + 440);

    // The close view goes beside the words or, where there is the height, above them.
    const bool tall = sizeOf(room).y > 360;
    const Rect closeUp = tall ? takeRow(room, sizeOf(room).y - 160) : takeColumn(room, 260);
    (tall ? room.top : room.left) += gap;
    if (stage.marks.wanted()) {
        drawXray(stage, canvas, pane);
        drawMagnifier(stage, canvas, closeUp);
        drawVerdict(stage, canvas, room);
    } else {
        drawStage(stage, canvas, pane);
        drawPlainDetails(canvas, stage, closeUp, room);
    }
    if (parting) {
        drawParting(canvas, stage, pane, *parting);
    }
}

// The flawed method is always on the left.
void drawSideBySide(Canvas& canvas, const Stage& player, const Comparison& comparison)
{
    const Rect room = roomOn(canvas);
    const float middle = centreOf(room).x;
    const bool exact = player.attempt.onExactMethod();
    const std::optional<Parting>& parting = comparison.parting;
    drawHalf(canvas, exact ? comparison.twin : player,
             {room.left, room.top, middle - gap, room.bottom}, parting);
    drawHalf(canvas, exact ? player : comparison.twin,
             {middle + gap, room.top, room.right, room.bottom}, parting);

    const Vec2 corner{room.left, canvas.area().bottom - 26};
    if (parting) {
        drawLabel(canvas, fmt::format("They parted on tick {}, at the flag", parting->tick), corner,
                  22, palette::night, palette::white, Align::left);
    } else {
        drawLabel(canvas, "The same so far", corner, 22, palette::white, palette::ink, Align::left);
    }
}

std::string timeWords(const Session& session, bool canGoBack)
{
    const int tick = session.attempt().ticks();
    if (session.rewinding()) {
        return fmt::format("Rewinding: tick {}", tick);
    }
    const bool sceneEnded = session.isScene() && !session.attempt().scriptLeft();
    if (canGoBack) {
        return sceneEnded ? "Tab: next method  ·  Enter: back"
                          : fmt::format("{}Enter: back",
                                        session.frozen() ? "Frozen  ·  F6 plays  ·  " : "");
    }
    if (sceneEnded) {
        return "Tab: next method";
    }
    if (session.frozen()) {
        return fmt::format("Frozen on tick {}  ·  F6 plays", tick);
    }
    return session.aids().slowMotion ? "Slow motion  ·  F8 ends it" : "";
}

} // namespace

void drawSession(Canvas& canvas, const Session& session, bool canGoBack)
{
    const Attempt& attempt = session.attempt();
    if (session.comparison()) {
        drawSideBySide(canvas, session.stage(), *session.comparison());
    } else if (session.aids().xray) {
        drawInspection(canvas, session.stage());
    } else {
        drawStage(session.stage(), canvas, canvas.area());
    }

    if (session.isScene()) {
        drawCaption(canvas, session.caption());
    } else {
        drawScores(canvas, attempt);
    }
    if (!session.comparison()) {
        drawMethod(canvas, attempt);
    }
    const bool spoilt = !session.whyNoBest().empty() && attempt.script().length() == 0;
    const std::string words = timeWords(session, canGoBack);
    drawCorner(canvas, words.empty() && spoilt ? "No best this run" : words);
}

} // namespace hittest
