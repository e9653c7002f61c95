// Lays out the screen during play: the plain game, the X-ray, or two games side by side.

#include "screens/session_screen.hpp"

#include "play/scoring.hpp"
#include "tools/pen.hpp"
#include "tools/xray.hpp"
#include "widgets/hud.hpp"
#include "widgets/widgets.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace hittest_frame {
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
void drawInspection(Canvas& canvas, App& app, const Session& session)
{
    const Stage& stage = session.stage();
    const auto drawLevel = [&](Rect place) {
        app.pointer.addField(drawXray(stage, canvas, place, session.sceneView()), place);
    };
    Rect room = roomOn(canvas);
    const float tallScreen = 760;
    if (sizeOf(room).y > tallScreen) {
        drawLevel(takeRow(room, std::min(0.62F * sizeOf(room).y, page.bottom)));
        takeRow(room, gap);
        room.bottom = std::min(room.bottom, room.top + 400);
        drawMagnifier(stage, canvas, takeColumn(room, 430));
        takeColumn(room, gap);
        drawVerdict(stage.marks, canvas, takeColumn(room, sizeOf(room).x - 340));
        takeColumn(room, gap);
        drawLegend(canvas, room);
        return;
    }
    Rect upper = takeRow(room, sizeOf(room).y - 96 - gap);
    const float side = 0.72F * sizeOf(upper).y;
    drawLevel(takeColumn(upper, sizeOf(upper).x - side - gap));
    takeColumn(upper, gap);
    drawMagnifier(stage, canvas, takeRow(upper, side));
    takeRow(upper, gap);
    drawLegend(canvas, upper);
    takeRow(room, gap);
    drawVerdict(stage.marks, canvas, room);
}

void drawFlag(const Canvas& canvas, Rect view, Rect place, Vec2 foot)
{
    Canvas world = canvas.fitted(view, place);
    const float pen = canvas.zoom() / world.zoom();
    const Vec2 top = foot - Vec2{0, 62 * pen};
    const Polygon flag{top, top + Vec2{30, 10} * pen, top + Vec2{0, 20} * pen};
    world.line({foot, top}, palette::night, 6 * pen);
    world.outline(flag, palette::night, 4 * pen);
    world.line({foot, top}, palette::white, 2.5F * pen);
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
    worldShown(stage)->draw(world, stage.attempt.method());

    const float rowHeight = 46;
    canvas.fill(rounded(card, 14), palette::ink);
    takeRow(card, (sizeOf(card).y - 3 * rowHeight) / 2);
    for (const std::string& line :
         {fmt::format("hits {}", status.hits), fmt::format("speed {:.1f}", status.speed),
          std::string(nameOf(status.outcome))}) {
        drawFitted(canvas, line, takeRow(card, rowHeight), 30, palette::white);
    }
}

void drawHalf(Canvas& canvas, App& app, const Session& session, const Stage& stage,
              const Drawing& ghost, Rect room)
{
    const std::optional<Parting>& parting = session.comparison().value().parting;
    const bool isPlayers = &stage == &session.stage();

    // The names keep to the outer corners, which leaves the middle for the knob panel.
    const bool onRight = stage.attempt.onExactMethod();
    const Vec2 corner{onRight ? room.right : room.left, centreOf(takeRow(room, 46)).y};
    makeButton(canvas, app.pointer,
               drawMethodName(canvas, stage.attempt, corner, onRight ? Align::right : Align::left),
               app.item(command::nextMethod).run);
    const Rect pane =
        takeRow(room, std::min(heightToFit(stage, sizeOf(room).x), 0.64F * sizeOf(room).y));
    takeRow(room, gap);
    room.bottom = std::min(room.bottom, room.top + 440);

    // The close view goes beside the words or, where there is the height, above them.
    const bool tall = sizeOf(room).y > 360;
    const Rect closeUp = tall ? takeRow(room, sizeOf(room).y - 160) : takeColumn(room, 260);
    (tall ? room.top : room.left) += gap;
    Rect view = viewOf(stage.attempt);
    if (stage.marks.wanted()) {
        view = drawXray(stage, canvas, pane, session.sceneView());
    } else {
        drawStage(stage, canvas, pane, isPlayers ? ghost : nullptr);
    }
    app.pointer.addField(view, pane);
    if (parting) {
        const Stage& then = isPlayers ? parting->player : parting->twin;
        drawFlag(canvas, view, pane, parting->disputed.centre);
        drawMagnifier(then, canvas, closeUp, parting->disputed);
        drawVerdict(then.marks, canvas, room);
    } else if (stage.marks.wanted()) {
        drawMagnifier(stage, canvas, closeUp);
        drawVerdict(stage.marks, canvas, room);
    } else {
        drawPlainDetails(canvas, stage, closeUp, room);
    }
}

// The flawed method is always on the left.
void drawSideBySide(Canvas& canvas, App& app, const Session& session, const Comparison& comparison,
                    const Drawing& ghost)
{
    const Rect room = roomOn(canvas);
    const float middle = centreOf(room).x;
    const Stage& player = session.stage();
    const bool exact = player.attempt.onExactMethod();
    const std::optional<Parting>& parting = comparison.parting;
    drawHalf(canvas, app, session, exact ? comparison.twin : player, ghost,
             {room.left, room.top, middle - gap, room.bottom});
    drawHalf(canvas, app, session, exact ? player : comparison.twin, ghost,
             {middle + gap, room.top, room.right, room.bottom});

    const Vec2 corner{room.left, canvas.area().bottom - 26};
    if (parting) {
        drawLabel(canvas, fmt::format("They parted on tick {}, at the flag", parting->tick), corner,
                  22, palette::night, palette::white, Align::left);
    } else {
        drawLabel(canvas, "The same so far", corner, 22, palette::white, palette::ink, Align::left);
    }
}

// Until the first key, a picture that could be read two ways shows how it has been.
void drawDoubt(Canvas& canvas, Canvas& world, App& app, const Attempt& attempt)
{
    const Level& level = attempt.level();
    world.picture(level.stripes, boxOf(level.area), faded(palette::white, 0.7F));
    const bool playerIsHigh = attempt.status().position.y < centreOf(level.area).y;
    const float middle = playerIsHigh ? canvas.area().bottom - 124 : canvas.area().top + 126;
    Rect room = rectAround({centreOf(page).x, middle}, {800, 96});
    drawCard(canvas, grown(room, 12), palette::ink);
    drawFitted(canvas, level.doubt, takeRow(room, 48), 26, palette::white);
    const std::string& solid = attempt.game().about.painting.solid;
    drawFitted(canvas, "The striped parts are " + solid + ". Is that wrong?", takeColumn(room, 470),
               22, palette::orange);
    drawButton(canvas, app.pointer,
               {"Minus key: swap for good", app.item(command::swapPicture).run}, grown(room, -4));
}

// Gives the canvas for the labels, which give way to the player and to all else that moves.
Canvas drawPlay(Canvas& canvas, App& app, const Stage& stage, const Drawing& ghost)
{
    const Attempt& attempt = stage.attempt;
    const float playersRadius = 44; // pixels: enough for the largest, which is a car
    Canvas world = canvas.fitted(viewOf(attempt), canvas.area());
    drawStage(stage, canvas, canvas.area(), ghost);
    app.pointer.addField(viewOf(attempt), canvas.area());
    if (!attempt.level().doubt.empty() && attempt.ticksRun() == 0) {
        drawDoubt(canvas, world, app, attempt);
    }
    std::vector<Circle> things = attempt.simulation().movers();
    things.push_back({attempt.status().position, playersRadius});
    return canvas.watching(things, world);
}

// From right to left.
std::vector<Item> notesOn(const App& app, const Session& session)
{
    const Attempt& attempt = session.attempt();
    if (session.rewinding()) {
        return {{fmt::format("Rewinding: tick {}", attempt.ticks())}};
    }
    std::vector<Item> notes;
    const Action back = app.item(command::leaveScene).run;
    if (back) {
        notes.push_back({"Enter: back", back});
    }
    if (session.isScene() && !attempt.scriptLeft()) {
        notes.push_back({"Tab: next method", app.item(command::nextMethod).run});
    } else if (session.frozen()) {
        const std::string frozen =
            back ? "" : fmt::format("Frozen on tick {}  ·  ", attempt.ticks());
        notes.push_back({frozen + "F6 plays", app.item(command::freeze).run});
    } else if (session.aids().slowMotion) {
        notes.push_back({"Slow motion  ·  F8 ends it", app.item(command::slowMotion).run});
    } else if (!session.whyNoBest().empty() && attempt.scriptLength() == 0 && !contestIn(attempt)) {
        notes.push_back({"No best this run"});
    }
    return notes;
}

} // namespace

void SessionScreen::draw(Canvas& canvas)
{
    Canvas labels = canvas;
    if (const std::optional<Comparison>& comparison = session.comparison()) {
        drawSideBySide(canvas, app, session, *comparison, drawGhost);
    } else if (session.aids().xray) {
        drawInspection(canvas, app, session);
    } else {
        labels = drawPlay(canvas, app, session.stage(), drawGhost);
    }

    if (session.isScene()) {
        drawCaption(labels, session.caption());
    } else {
        drawScores(labels, attempt());
    }
    const float right = drawCorner(labels, app.pointer, notesOn(app, session),
                                   app.item(command::help).run, [this] { openEscMenu(app); });
    const bool wantsHint = attempt().trapped() || (!session.isScene() && !session.aids().xray);
    if (!session.comparison()) {
        drawMethod(labels, app.pointer, attempt(), wantsHint ? hintFor(attempt()) : "", right,
                   app.item(command::nextMethod).run);
    } else if (attempt().trapped()) {
        drawNotice(canvas, hintFor(attempt()));
    }
}

} // namespace hittest_frame
