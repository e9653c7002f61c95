#include "app/panels.hpp"

#include "app/hud.hpp"
#include "app/widgets.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace {

constexpr float padding = 32;
constexpr float headingHeight = 68;

// Dims the game, draws a card with a heading, and returns the room inside it.
Rect openCard(Canvas& canvas, const std::string& heading, Vec2 room, Colour colour)
{
    const Rect card = grown(rectAround(centreOf(page), room + Vec2{0, headingHeight}), padding);
    canvas.fill(canvas.area(), faded(palette::night, 0.55F));
    drawCard(canvas, card, palette::ink);
    Rect inside = grown(card, -padding);
    drawFitted(canvas, heading, {inside.left, inside.top, inside.right, inside.top + 44}, 42,
               colour);
    inside.top += headingHeight;
    return inside;
}

float heightOf(const Menu& menu) { return menuRowHeight * static_cast<float>(menu.items.size()); }

void drawKeyHelp(Canvas& canvas, const std::string& key, const std::string& does, Rect place)
{
    const Rect cap = rectAround({place.left + 58, centreOf(place).y}, {116, 32});
    canvas.fill(rounded(cap, 8), palette::slate);
    drawFitted(canvas, key, grown(cap, -6), 19, palette::white);
    place.left = cap.right + 16;
    drawFitted(canvas, does, place, 22, palette::white, Align::left);
}

} // namespace

void drawEscapeMenu(Canvas& canvas, const Menu& menu)
{
    // A long menu runs on into a second column.
    const std::size_t rows = std::min<std::size_t>(menu.items.size(), 9);
    const float width = 410;
    const float columns = menu.items.size() > rows ? 2 : 1;
    Rect place =
        openCard(canvas, "Paused", {width * columns, menuRowHeight * static_cast<float>(rows)},
                 palette::white);
    place.right = place.left + width;
    for (std::size_t first = 0; first < menu.items.size(); first += rows) {
        drawMenuRows(canvas, menu, first, place);
        place = shifted(place, {width, 0});
    }
}

void drawResult(Canvas& canvas, const Attempt& attempt, const Menu& menu)
{
    const Status status = attempt.status();
    const bool won = status.outcome == Outcome::won;
    std::string tallies;
    for (const Tally& tally : status.tallies) {
        tallies += (tallies.empty() ? "" : "   ·   ") + tallyText(tally);
    }
    Rect room = openCard(canvas, won ? "You did it!" : "Not this time", {440, 140 + heightOf(menu)},
                         won ? palette::green : palette::orange);
    const std::string summary = won ? fmt::format("{:.2f} s", attempt.seconds()) : status.hint;
    drawFitted(canvas, summary, takeRow(room, 70), won ? 64 : 30, palette::white);
    drawFitted(canvas, tallies, takeRow(room, 50), 24, palette::mist);
    takeRow(room, 20);
    drawMenu(canvas, menu, room);
}

void drawError(Canvas& canvas, const std::string& message)
{
    Rect room = openCard(canvas, "That did not work", {860, 230}, palette::orange);
    drawParagraph(canvas, message, takeRow(room, 196), 24, palette::white);
    drawFitted(canvas, "Press Enter to carry on", room, 21, palette::mist);
}

void drawHelp(Canvas& canvas, const Game& game, const Attempt* attempt)
{
    std::vector<std::pair<std::string, std::string>> keys{
        {"Enter", "Try again"},
        {"Esc", "Menu"},
        {"1 to " + std::to_string(game.methods.size()), "That method"}};
    for (const Tool& tool : tools()) {
        keys.emplace_back(tool.keyName, tool.label);
    }
    const float rowHeight = 39;
    const std::size_t rows = (keys.size() + 1) / 2;
    Rect room = openCard(canvas, game.about.title,
                         {900, 190 + rowHeight * static_cast<float>(rows)}, palette::white);
    if (attempt != nullptr) {
        const MethodInfo& method = game.methods[attempt->method()];
        drawFitted(canvas, attempt->status().goal, takeRow(room, 44), 28, palette::yellow);
        drawFitted(canvas, controlsOf(*attempt), takeRow(room, 40), 23, palette::white);
        drawFitted(canvas, method.name + ": " + method.description, takeRow(room, 40), 21,
                   palette::mist);
    }
    takeRow(room, 22);
    for (std::size_t row = 0; row < rows; ++row) {
        Rect place = takeRow(room, rowHeight);
        place.right = centreOf(room).x;
        for (std::size_t i = row; i < keys.size(); i += rows) {
            drawKeyHelp(canvas, keys[i].first, keys[i].second, place);
            place = shifted(place, {sizeOf(place).x + 16, 0});
        }
    }
    drawFitted(canvas, "Press Enter to carry on",
               {room.left, room.bottom - 24, room.right, room.bottom}, 21, palette::mist);
}
