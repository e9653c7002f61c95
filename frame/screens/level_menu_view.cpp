// Draws the level menu.

#include "screens/level_menu.hpp"

#include "play/library.hpp"
#include "screen/image.hpp"
#include "widgets/medals.hpp"
#include "widgets/widgets.hpp"

#include <algorithm>

namespace hittest_frame {
namespace {

constexpr float listWidth = 420;
constexpr float briefHeight = 124;

// The level is as high as its room, and slides along so that the list never hides the player.
void drawBehind(Canvas& canvas, const Stage& demo, Rect clear, float camera)
{
    const Vec2 view = sizeOf(viewOf(demo.attempt));
    const float width = view.x * sizeOf(clear).y / view.y;
    const float hidden = width - sizeOf(clear).x;
    const float left = clear.left - hidden * (hidden > 0 ? camera : 0.5F);
    drawStage(demo, canvas, {left, clear.top, left + width, clear.bottom});
}

void drawBrief(Canvas& canvas, const Attempt& attempt, std::optional<Score> best, Rect room)
{
    const MedalLimits& medals = attempt.level().medals;
    canvas.fill(room, palette::night);
    room = grown(room, -8);
    takeRow(room, medals == MedalLimits{} ? 20 : 0);
    drawFitted(canvas, attempt.status().goal, takeRow(room, 38), 26, palette::white);
    drawFitted(canvas, controlsOf(attempt), takeRow(room, 28), 20, palette::mist);
    drawLimits(canvas, attempt, best, rectAround(centreOf(room), {480, 38}));
}

void drawFault(Canvas& canvas, const std::string& fault, Rect clear)
{
    Rect room = rectAround(centreOf(clear), {720, 330});
    drawCard(canvas, grown(room, 28), palette::ink);
    drawFitted(canvas, "This level cannot be played yet", takeRow(room, 48), 36, palette::orange);
    takeRow(room, 16);
    drawParagraph(canvas, fault, takeRow(room, 232), 24, palette::white);
    drawFitted(canvas, "Mend it, save it, and press F5", room, 21, palette::mist);
}

Preview previewOf(const Game& game, const Path& level, const Canvas& canvas)
{
    const Vec2 size{320, 180}; // pixels
    try {
        const Stage stage{begin(game, {level})};
        const Drawing drawing = [&](Canvas& sheet) { drawStage(stage, sheet, sheet.area()); };
        return {std::make_shared<Image>(canvas.photograph(size, drawing)),
                bestKeys(game, stage.attempt.level()), scoreOf(stage.attempt).unit, false, true};
    } catch (const std::runtime_error&) {
        return {.isBroken = true, .isUpToDate = true}; // the menu says why when it is selected
    }
}

void drawPreview(Canvas& canvas, const Preview& preview, Rect place)
{
    canvas.fill(rounded(grown(place, 2), 4), palette::night);
    canvas.picture(preview.picture, boxOf(place));
    if (preview.isBroken) {
        canvas.text("!", centreOf(place), 36, palette::orange);
    }
}

// `from` and `to` are the shares of the list at which the rows that are shown begin and end.
void drawScrollBar(Canvas& canvas, Rect track, float from, float to)
{
    canvas.fill(rounded(track, 3), palette::night);
    track.bottom = std::lerp(track.top, track.bottom, to);
    track.top = std::lerp(track.top, track.bottom, from / to);
    canvas.fill(rounded(track, 3), palette::mist);
}

// A best from before the level or its rules changed is shown, but earns no medal.
struct ShownBest {
    std::optional<Score> best;
    std::string words;
};

ShownBest bestToShow(const Preview& preview, const Progress& progress)
{
    for (const std::string& key : preview.bestKeys) {
        if (const std::optional<Best> best = progress.best(key, preview.unit)) {
            const std::string score = scoreText(best->score);
            return key == preview.bestKeys.front() ? ShownBest{best->score, "Best " + score}
                                                   : ShownBest{{}, "Old rules: " + score};
        }
    }
    return {};
}

void drawScore(Canvas& canvas, const Game& game, const Level& level, const ShownBest& shown,
               Rect room, bool selected)
{
    const std::optional<Score> best = shown.best;
    const Colour ink = selected ? palette::ink : palette::white;
    if (level.medals != MedalLimits{}) {
        drawMedal(canvas, best ? medalFor(*best, level.medals) : std::nullopt,
                  {room.right - 28, centreOf(room).y}, 44);
    }
    room = rectAround(centreOf(room) - Vec2{28, 0}, {sizeOf(room).x - 56, 48});
    std::string note = shown.words;
    if (const Path file = toPath(level.file); !isShipped(game, file)) {
        note += (note.empty() ? "" : "  ·  ") + oneLine(level.name, 26) + toText(file.extension());
    }
    drawFitted(canvas, level.title, takeRow(room, note.empty() ? 48 : 28), 24, ink, Align::left);
    drawFitted(canvas, note, room, 17, selected ? palette::ink : palette::mist, Align::left);
}

} // namespace

void LevelMenu::drawModes(Canvas& canvas, Rect clear)
{
    const std::vector<Mode>& modes = app.game.about.modes;
    const float width = 180;
    const Rect card = rectAround({centreOf(clear).x, clear.top + 42},
                                 {width * static_cast<float>(modes.size()) + 150, 56});
    canvas.fill(rounded(card, 28), faded(palette::ink, 0.94F));
    Rect room = grown(card, -4);
    drawFitted(canvas, "Left or Tab", takeColumn(room, 142), 19, palette::mist);
    for (std::size_t i = 0; i < modes.size(); ++i) {
        drawButton(canvas, app.pointer, {modes[i].title, [this, i] { chooseMode(i); }},
                   grown(takeColumn(room, width), -3), i == mode);
    }
}

void LevelMenu::draw(Canvas& canvas)
{
    const Game& game = app.game;
    const std::size_t levels =
        std::min(files.size() - std::min(firstRow, files.size()), levelRowsShown);
    for (std::size_t i = firstRow; i < firstRow + levels && previewsDue > 0; ++i) {
        if (!previews[files[i]].isUpToDate) {
            previews[files[i]] = previewOf(game, files[i], canvas);
            --previewsDue;
        }
    }
    const auto bestOf = [&](std::size_t level) {
        return bestToShow(previews[files[level]], app.progress);
    };
    Rect clear = canvas.area();
    const Rect panel = takeColumn(clear, listWidth);
    if (demo) {
        app.pointer.add(spotOf(previewed, clear));
        drawBehind(canvas, *demo, takeRow(clear, sizeOf(clear).y - briefHeight), camera);
        drawBrief(canvas, demo->attempt, bestOf(previewed).best, clear);
    } else {
        drawFault(canvas, fault, clear);
    }
    if (!game.about.modes.empty()) {
        drawModes(canvas, {panel.right, panel.top, clear.right, clear.bottom});
    }
    canvas.fill(panel, faded(palette::ink, 0.94F));
    canvas.fill(Rect{panel.right, panel.top, panel.right + 3, panel.bottom}, palette::night);

    Rect room =
        rectAround(centreOf(panel), {listWidth - 32, std::min(sizeOf(panel).y - 20, 860.0F)});
    const Rect heading = takeRow(room, 100);
    canvas.picture("icon", {{heading.left + 48, heading.top + 46}, {92, 92}});
    canvas.text("HITTEST", {heading.left + 112, heading.top + 20}, 19, palette::yellow,
                Align::left);
    drawFitted(canvas, game.about.title,
               {heading.left + 110, heading.top + 32, heading.right, heading.bottom - 12}, 52,
               palette::white, Align::left);

    if (items.size() > levelRowsShown) {
        const auto rows = static_cast<float>(items.size());
        const Rect track{room.right + 5, room.top, room.right + 11, room.bottom};
        const Rect reach = grown(track, 5);
        app.pointer.add({.place = reach, .drag = [this, reach](Vec2 at) {
                             scrollTo((at.y - reach.top) / sizeOf(reach).y);
                         }});
        drawScrollBar(canvas, track, static_cast<float>(firstRow) / rows,
                      static_cast<float>(firstRow + levelRowsShown) / rows);
    }

    // The rows of levels share what the plain items leave.
    const std::size_t plain = std::min(items.size() - firstRow, levelRowsShown) - levels;
    const float height =
        (sizeOf(room).y - static_cast<float>(plain) * menuRowHeight) / static_cast<float>(levels);
    for (std::size_t i = firstRow; i < firstRow + levels; ++i) {
        Rect row = grown(takeRow(room, std::min(height, 82.0F)), -1);
        app.pointer.add(spotOf(i, grown(row, 1)));
        if (i == selected) {
            canvas.fill(rounded(row, 12), palette::yellow);
        }
        const Vec2 size = Vec2{16.0F / 9, 1} * std::min(sizeOf(row).y - 14, 60.0F);
        drawPreview(canvas, previews[files[i]],
                    rectAround(centreOf(takeColumn(row, size.x + 20)), size));
        takeColumn(row, 4);
        drawScore(canvas, game, entries[i], bestOf(i), row, i == selected);
    }
    drawRows(canvas, files.size(), takeRow(room, static_cast<float>(plain) * menuRowHeight));
}

} // namespace hittest_frame
