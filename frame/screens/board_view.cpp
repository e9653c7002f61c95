// Draws the board: the sheet with the shapes, and beside it the verdicts and the working.

#include "screens/board_screen.hpp"

#include "tools/pen.hpp"
#include "tools/xray.hpp"
#include "widgets/widgets.hpp"

#include <fmt/format.h>

namespace hittest_frame {
namespace {

constexpr float gutter = 12;
constexpr float textShare = 0.74F; // of a row's height

// Every tenth line is heavier, and has its number. A terrain has a line between all its pixels.
void drawGrid(Canvas& sheet, const Board& board, float pen)
{
    const Rect area = sheet.area();
    for (int i = 0; i <= static_cast<int>(board.size.x); i += board.terrain ? 1 : 5) {
        const auto at = static_cast<float>(i);
        const Colour colour = faded(palette::mist, i % 10 == 0 ? 0.4F : 0.16F);
        sheet.fill(Rect{at - pen * 0.7F, area.top, at + pen * 0.7F, area.bottom}, colour);
        sheet.fill(Rect{area.left, at - pen * 0.7F, area.right, at + pen * 0.7F}, colour);
    }
    for (int i = 10; i < static_cast<int>(board.size.x); i += 10) {
        const auto at = static_cast<float>(i);
        if (at > area.left + 50 * pen && at < area.right - 20 * pen) {
            sheet.text(std::to_string(i), {at, area.top + 15 * pen}, 21 * pen, palette::mist);
        }
        if (at < area.bottom - 10 * pen) {
            sheet.text(std::to_string(i), {area.left + 5 * pen, at}, 21 * pen, palette::mist,
                       Align::left);
        }
    }
}

// A line between solid pixels and free ones, which shows through the map.
void drawShore(Canvas& sheet, const Mask& terrain, float pen)
{
    for (int y = 0; y < static_cast<int>(terrain.area().bottom); ++y) {
        for (int x = 0; x < static_cast<int>(terrain.area().right); ++x) {
            const Vec2 corner{static_cast<float>(x), static_cast<float>(y)};
            if (terrain.solid(x, y) != terrain.solid(x - 1, y)) {
                sheet.fill(grown({corner.x, corner.y, corner.x, corner.y + 1}, 1.3F * pen),
                           palette::white);
            }
            if (terrain.solid(x, y) != terrain.solid(x, y - 1)) {
                sheet.fill(grown({corner.x, corner.y, corner.x + 1, corner.y}, 1.3F * pen),
                           palette::white);
            }
        }
    }
}

// Each kind has a shape of its own: a cross moves, a disc turns and a square resizes.
void drawHandle(Canvas& sheet, Grip kind, Vec2 place, float pen)
{
    if (kind == Grip::brush) {
        return;
    }
    if (kind == Grip::centre) {
        for (const auto& [colour, width] :
             {std::pair{palette::night, 7.0F}, {palette::white, 3.0F}}) {
            sheet.line({place - Vec2{12 * pen, 0}, place + Vec2{12 * pen, 0}}, colour, width * pen);
            sheet.line({place - Vec2{0, 12 * pen}, place + Vec2{0, 12 * pen}}, colour, width * pen);
        }
        return;
    }
    const float size = kind == Grip::corner ? 9 : 17;
    const Polygon shape =
        kind == Grip::turn
            ? fineRing({place, 10 * pen})
            : outlineOf(Box{place, Vec2{size, size} * pen, kind == Grip::size ? 0.0F : 45.0F});
    sheet.outline(shape, palette::night, 5 * pen);
    sheet.fill(shape, palette::white);
}

std::string numbersOf(const Piece& piece)
{
    const auto [centre, size, heading] = piece.box;
    const std::string start = piece.name + withNumbers(" ({}, {})", {centre.x, centre.y});
    if (piece.form == Form::circle) {
        return start + withNumbers(", radius {}", {size.x / 2});
    }
    const std::string sides =
        piece.form == Form::polygon ? "" : withNumbers(", {} × {}", {size.x, size.y});
    return start + sides + (canTurn(piece) ? withNumbers(", {}°", {heading}) : "");
}

void drawMethodRow(Canvas& canvas, const std::string& name, const Answer& answer, bool isWrong,
                   Rect row, float size)
{
    const Rect sign{row.right - 46, row.top, row.right, row.bottom};
    takeColumn(row, 16);
    const float nameWidth = std::min(canvas.textWidth(name, size) + 8, 0.5F * sizeOf(row).x);
    drawFitted(canvas, name, takeColumn(row, nameWidth), size, palette::white, Align::left);
    drawFitted(canvas, withNumbers(answer.words, {answer.result.x, answer.result.y}),
               {row.left + 8, row.top, sign.left, row.bottom}, size,
               isWrong ? palette::orange : palette::white, Align::right);
    if (isWrong) {
        canvas.fill(ring({centreOf(sign), 15}), palette::orange);
        canvas.text("≠", centreOf(sign), 28, palette::night);
    }
}

// It stands on the bottom of its room. A pupil's method may be judged by a flawed one, and says so.
void drawKey(Canvas& canvas, const MistakeMap& map, const std::string& copies, Rect room,
             float height)
{
    const std::string against = copies.empty() ? "" : ", unlike " + copies;
    bool isEmpty = true;
    room.top = room.bottom - height;
    for (const auto& [mistake, words] : {std::pair{Mistake::wrongResult, "wrong result"},
                                         {Mistake::missedHit, "missed hit"},
                                         {Mistake::falseHit, "false hit"}}) {
        if (map.has(mistake)) {
            Rect row = room;
            drawSwatch(canvas, mistake, centreOf(takeColumn(row, 50)));
            drawFitted(canvas, words + (against.empty() ? " if the cross is here" : against), row,
                       textShare * height, palette::white, Align::left);
            room = shifted(room, {0, -height});
            isEmpty = false;
        }
    }
    if (isEmpty) {
        drawFitted(canvas, copies.empty() ? "No mistakes anywhere" : "Just like " + copies, room,
                   textShare * height, palette::green);
    }
}

void drawToolbar(Canvas& canvas, Pointer& pointer, const std::vector<Item>& buttons, Rect room,
                 bool showsMap)
{
    const float width = (sizeOf(room).x + gutter) / static_cast<float>(buttons.size());
    for (const Item& button : buttons) {
        drawButton(canvas, pointer, button, takeColumn(room, width - gutter),
                   showsMap && button.label.starts_with("F4"));
        takeColumn(room, gutter);
    }
}

} // namespace

void BoardScreen::drawSheet(const Canvas& canvas, Rect place, const Marks& marks) const
{
    Canvas sheet = canvas.fitted(visible, place);
    const float pen = canvas.zoom() / sheet.zoom();
    if (board.terrain) {
        drawSolidPixels(*board.terrain, sheet);
    }
    if (map) {
        map->draw(sheet, pen);
    }
    drawGrid(sheet, board, pen);
    if (board.terrain) {
        drawShore(sheet, *board.terrain, pen);
    }

    Marks shapes(true);
    for (const Piece* const piece : {&board.obstacle, &board.mover}) {
        if (piece->form != Form::none) {
            const Colour colour = piece == &board.mover ? moverColour : palette::white;
            sheet.fill(shapeOf(*piece), faded(colour, map ? 0.12F : 0.22F));
            sheet.outline(shapeOf(*piece), colour, 3 * pen);
        }
        if (canTurn(*piece)) {
            const Handle turn{Grip::turn, piece == &board.mover ? &Board::mover : &Board::obstacle};
            shapes.line({piece->box.centre, placeOf(turn)}, Ink::ghost);
        }
    }
    if (board.move) {
        shapes.shape(shifted(shapeOf(board.mover), *board.move), Ink::ghost);
        shapes.arrow(board.mover.box.centre, *board.move - unit(*board.move) * (10 * pen),
                     Ink::real);
    }
    drawMarks(sheet, shapes, 1.4F * pen, Zoom::board);
    drawMarks(sheet, marks, 1.15F * pen, Zoom::board);

    for (const Handle each : handlesOf(board)) {
        drawHandle(sheet, each.kind, placeOf(each), pen);
    }
    const Polygon mark = ringed.kind == Grip::brush ? outlineOf(Box{brush, {1, 1}})
                                                    : fineRing({placeOf(ringed), 21 * pen});
    sheet.outline(mark, palette::orange, 3.5F * pen);
}

void BoardScreen::draw(Canvas& canvas)
{
    const Game& game = app.game;
    Marks marks(true, true);
    const Answer answer = game.blank->ask(board, chosen, marks);
    marks.remark.clear();

    // A taller window has room for larger words, and so for a wider column of them.
    Rect room = grown(canvas.area(), -gutter);
    const float column = sizeOf(room).y > 800 ? 470 : 420;
    const float across = sizeOf(room).x - column - gutter;
    const float below = 132; // for the verdict and the buttons
    takeRow(room, std::max(sizeOf(room).y - below - across, 0.0F) / 2);
    Rect side = takeRow(room, std::min(sizeOf(room).y - below, across));
    const Rect place = takeColumn(side, across);
    takeColumn(side, gutter);
    takeRow(room, gutter);
    drawVerdict(marks, canvas, takeRow(room, 68));
    takeRow(room, gutter);
    drawToolbar(canvas, app.pointer,
                {{"Esc: back", [this] { app.close(*this); }},
                 {"F1: help", app.item(command::help).run},
                 {"Space: next handle", [this] { nextHandle(); }},
                 {"F4: mistakes", app.item(command::mistakes).run},
                 {"F5: start again", app.item(command::resetBoard).run},
                 {"0: light or dark", app.item(command::theme).run}},
                takeRow(room, 40), showsMap);

    const float width = board.size.y * sizeOf(place).x / sizeOf(place).y;
    visible = rectAround(board.size / 2, {std::min(width, board.size.x), board.size.y});
    drawSheet(canvas, place, marks);
    canvas.outline(
        outlineOf(rectAround(centreOf(place), sizeOf(visible) * (sizeOf(place).y / board.size.y))),
        palette::slate, 2);
    sheetSpot = app.pointer.addField(visible, place);

    // The rows share the height: five methods, three of numbers, four of working and the key.
    const float row =
        std::min(sizeOf(side).y / (1.2F * static_cast<float>(game.methods.size()) + 10.2F), 52.0F);
    Marks unseen;
    const Answer right = game.blank->ask(board, game.methods.size() - 1, unseen);
    for (std::size_t i = 0; i < game.methods.size(); ++i) {
        const Rect line = takeRow(side, 1.2F * row);
        const Answer given = i == chosen ? answer : game.blank->ask(board, i, unseen);
        canvas.fill(rounded(grown(line, -2), row), i == chosen ? palette::slate : palette::ink);
        if (i == chosen) {
            canvas.outline(rounded(grown(line, -2), row), palette::white, 3);
        }
        makeButton(canvas, app.pointer, grown(line, -2), [this, i] { choose(i); });
        drawMethodRow(canvas, fmt::format("{} {}", i + 1, game.methods[i].name), given,
                      mistakeOf(given, right) != Mistake::none, line,
                      std::min(textShare * row, 30.0F));
    }
    const auto write = [&](const std::string& words, Colour colour) {
        drawFitted(canvas, words, grown(takeRow(side, row), -8), textShare * row, colour,
                   Align::left);
    };
    takeRow(side, 0.2F * row);
    write(numbersOf(board.mover), moverColour);
    if (board.move) {
        write(withNumbers("move ({}, {})", {board.move->x, board.move->y}), moverColour);
    }
    if (board.obstacle.form != Form::none) {
        write(numbersOf(board.obstacle), palette::white);
    }
    takeRow(side, 0.2F * row);
    for (const Working& line : marks.lines) {
        if (line.onlyForTest < 0 || (marks.deciding && marks.deciding->test == line.onlyForTest)) {
            write(line.words, palette::sky);
        }
    }
    if (map) {
        const std::optional<std::size_t> copies = game.methods[chosen].copies;
        drawKey(canvas, *map, copies ? game.methods[*copies].name : "", side, 0.92F * row);
    }
}

} // namespace hittest_frame
