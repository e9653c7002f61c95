#include "screens/panels.hpp"

#include "widgets/hud.hpp"
#include "widgets/medals.hpp"
#include "widgets/widgets.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace hittest_frame {
namespace {

constexpr float padding = 32;
constexpr float headingHeight = 68;
constexpr float keyHeight = 39;

// Dims the game, draws a card with a heading, and returns the room inside it. A click beside the
// card goes back, as a right click does.
Rect openCard(Canvas& canvas, Pointer& pointer, const std::string& heading, Vec2 room,
              Colour colour)
{
    const Rect card = grown(rectAround(centreOf(page), room + Vec2{0, headingHeight}), padding);
    canvas.fill(canvas.area(), faded(palette::night, 0.55F));
    drawCard(canvas, card, palette::ink);
    pointer.add({.place = canvas.area(), .key = Key::rightClick});
    pointer.add({.place = card});
    Rect inside = grown(card, -padding);
    drawFitted(canvas, heading, {inside.left, inside.top, inside.right, inside.top + 44}, 42,
               colour);
    inside.top += headingHeight;
    return inside;
}

float heightOf(const Menu& menu) { return menuRowHeight * static_cast<float>(menu.items.size()); }

void drawCarryOn(Canvas& canvas, Pointer& pointer, Rect room)
{
    drawButton(canvas, pointer, "Enter: carry on",
               rectAround({centreOf(room).x, room.bottom - 12}, {220, 38}), Key::enter);
}

struct KeyHelp {
    Key key;
    std::string name;
    std::string does;
};

// In two columns. Each key's cap can be clicked.
void drawKeys(Canvas& canvas, Pointer& pointer, const std::vector<KeyHelp>& keys, Rect room)
{
    const std::size_t rows = (keys.size() + 1) / 2;
    for (std::size_t row = 0; row < rows; ++row) {
        Rect line = takeRow(room, keyHeight);
        for (std::size_t i = row; i < keys.size(); i += rows) {
            Rect place = takeColumn(line, sizeOf(room).x / 2 + 8);
            drawButton(canvas, pointer, keys[i].name, grown(takeColumn(place, 140), -3),
                       keys[i].key);
            drawFitted(canvas, keys[i].does, grown(place, -12), 22, palette::white, Align::left);
        }
    }
    drawCarryOn(canvas, pointer, room);
}

std::string talliesText(const Status& status)
{
    std::string text;
    for (const Tally& tally : status.tallies) {
        text += (text.empty() ? "" : "  ·  ") + tallyText(tally);
    }
    return text;
}

bool isNewBest(const Attempt& attempt, const Result& result)
{
    return result.whyNoBest.empty() &&
           (!result.bestBefore || scoreOf(attempt) < *result.bestBefore);
}

std::string standingOf(const Attempt& attempt, const Result& result)
{
    const std::string before = scoreText(attempt.game(), result.bestBefore.value_or(0));
    if (!result.whyNoBest.empty()) {
        return "This run does not count: " + result.whyNoBest;
    }
    if (!isNewBest(attempt, result)) {
        return "Your best is " + before;
    }
    if (!result.saved) {
        return "A new best, but it could not be saved";
    }
    return result.bestBefore ? "A new best! The old one was " + before : "A new best!";
}

std::string headlineOf(const Attempt& attempt)
{
    const std::array<const char*, 3> cheers{"Gold!", "Silver!", "Bronze!"};
    const Medal medal = medalFor(scoreOf(attempt), attempt.level().medals);
    const char* const plain = attempt.status().isEndless ? "Game over" : "You did it!";
    return medal ? cheers.at(*medal) : plain;
}

// The medal springs into place, in front of rays that turn and then come to rest.
void drawPrize(Canvas& canvas, Medal medal, Vec2 centre, float seconds)
{
    const float size = 124 * (1 - std::exp(-7 * seconds) * std::cos(12 * seconds));
    const float left = std::max(1 - seconds / (secondsToCelebrate - secondsBeforeResult), 0.0F);
    for (int ray = 0; ray < 12; ++ray) {
        const float heading = 30 * static_cast<float>(ray) - 60 * left * left;
        canvas.fill({centre, centre + forward(heading) * (0.6F * size),
                     centre + forward(heading + 15) * (0.6F * size)},
                    faded(palette::yellow, 0.2F));
    }
    drawMedal(canvas, medal, centre, size);
}

void drawWin(Canvas& canvas, const Stage& stage, const Result& result, Rect room)
{
    const Attempt& attempt = stage.attempt;
    const MedalLimits& limits = attempt.level().medals;
    const float score = scoreOf(attempt);
    Rect top = takeRow(room, 128);
    if (const Medal medal = medalFor(score, limits)) {
        takeColumn(top, 30);
        drawPrize(canvas, medal, centreOf(takeColumn(top, 150)) - Vec2{0, 6},
                  std::max(stage.secondsOver - secondsBeforeResult, 0.0F));
    }
    drawFitted(canvas, scoreText(attempt.game(), score), takeRow(top, 84), 64, palette::white);
    drawFitted(canvas, talliesText(attempt.status()), takeRow(top, 30), 21, palette::mist);
    const Colour colour = isNewBest(attempt, result) ? palette::yellow : palette::white;
    drawFitted(canvas, standingOf(attempt, result), takeRow(room, 52), 24,
               result.whyNoBest.empty() ? colour : palette::orange);
    drawLimits(canvas, attempt, score, takeRow(room, 42));
}

} // namespace

std::string summaryOf(const Attempt& attempt, const Result& result)
{
    return fmt::format("{} {}. {}", headlineOf(attempt),
                       scoreText(attempt.game(), scoreOf(attempt)), standingOf(attempt, result));
}

void drawMenu(Canvas& canvas, Pointer& pointer, const Menu& menu)
{
    // A long menu runs on into a second column.
    const std::size_t rows =
        menu.items.size() > 10 ? (menu.items.size() + 1) / 2 : menu.items.size();
    const float width = 410;
    const float columns = menu.items.size() > rows ? 2 : 1;
    Rect place =
        openCard(canvas, pointer, menu.heading,
                 {width * columns, menuRowHeight * static_cast<float>(rows)}, palette::white);
    place.right = place.left + width;
    for (std::size_t first = 0; first < menu.items.size(); first += rows) {
        drawMenuRows(canvas, pointer, menu, first, place);
        place = shifted(place, {width, 0});
    }
}

void drawResult(Canvas& canvas, Pointer& pointer, const Stage& stage, const Result& result,
                const Menu& menu)
{
    const Attempt& attempt = stage.attempt;
    const Status status = attempt.status();
    Rect room;
    if (!status.standings.empty()) {
        const float line = 44;
        room = openCard(
            canvas, pointer, status.headline,
            {480, line * static_cast<float>(status.standings.size()) + 20 + heightOf(menu)},
            isWin(status) ? palette::yellow : palette::white);
        for (const std::string& standing : status.standings) {
            drawFitted(canvas, standing, takeRow(room, line), 28, palette::white);
        }
        takeRow(room, 20);
    } else if (status.outcome == Outcome::won || status.isEndless) {
        const float height = attempt.level().medals == MedalLimits{} ? 196 : 242;
        room = openCard(canvas, pointer, headlineOf(attempt), {540, height + heightOf(menu)},
                        palette::green);
        drawWin(canvas, stage, result, takeRow(room, height));
    } else {
        room = openCard(canvas, pointer, "Not this time", {440, 110 + heightOf(menu)},
                        palette::orange);
        drawFitted(canvas, status.hint, takeRow(room, 44), 30, palette::white);
        drawFitted(canvas, talliesText(status), takeRow(room, 46), 22, palette::mist);
        takeRow(room, 20);
    }
    drawMenuRows(canvas, pointer, menu, 0, room);
}

void drawError(Canvas& canvas, Pointer& pointer, const std::string& message)
{
    Rect room = openCard(canvas, pointer, "That did not work", {860, 230}, palette::orange);
    drawParagraph(canvas, message, takeRow(room, 196), 24, palette::white);
    drawCarryOn(canvas, pointer, room);
}

void drawCopied(Canvas& canvas, Pointer& pointer, const std::string& file)
{
    Rect room = openCard(canvas, pointer, "Here is your own copy", {860, 230}, palette::green);
    const Rect slip = takeRow(room, 96);
    canvas.fill(rounded(slip, 12), palette::night);
    drawParagraph(canvas, file, grown(slip, -14), 24, palette::yellow);
    takeRow(room, 16);
    drawFitted(canvas, "Open it in the Tiled map editor, and change whatever you like.",
               takeRow(room, 36), 24, palette::white);
    drawFitted(canvas, "After each save, press F5 here to play it.", takeRow(room, 36), 24,
               palette::white);
    takeRow(room, 12);
    drawCarryOn(canvas, pointer, room);
}

void drawHelp(Canvas& canvas, Pointer& pointer, const Game& game, const Attempt* attempt)
{
    std::vector<KeyHelp> keys{
        {Key::enter, "Enter", "Try again"},
        {Key::escape, "Esc", "Menu"},
        {Key::digit1, "1 to " + std::to_string(game.methods.size()), "That method"}};
    for (const Tool& tool : tools()) {
        keys.push_back({tool.key, tool.keyName, tool.label});
    }
    Rect room =
        openCard(canvas, pointer, game.about.title, {900, 190 + 9 * keyHeight}, palette::white);
    if (attempt != nullptr) {
        const MethodInfo& method = game.methods[attempt->method()];
        drawFitted(canvas, attempt->status().goal, takeRow(room, 44), 28, palette::yellow);
        drawFitted(canvas, controlsOf(*attempt), takeRow(room, 40), 23, palette::white);
        drawFitted(canvas, method.name + ": " + method.description, takeRow(room, 40), 21,
                   palette::mist);
    }
    takeRow(room, 16);
    drawKeys(canvas, pointer, keys, room);
}

void drawBoardHelp(Canvas& canvas, Pointer& pointer)
{
    Rect room = openCard(canvas, pointer, "The board", {900, 200 + 5 * keyHeight}, palette::white);
    for (const char* const line :
         {"Drag a shape to move it, or a handle to turn it, resize it or aim its move.",
          "Drag over a grid of pixels to paint them or rub them out.",
          "With only the arrows: Left with Right is Space, and Up with Down is Enter."}) {
        drawFitted(canvas, line, takeRow(room, 42), 23, palette::white);
    }
    takeRow(room, 20);
    drawKeys(canvas, pointer,
             {{Key::none, "Arrows", "Move the ringed handle"},
              {Key::space, "Space", "Next handle"},
              {Key::enter, "Enter", "Menu, or paint with the brush"},
              {Key::tab, "Tab", "Next method"},
              {Key::escape, "Esc", "Leave the board"},
              {Key::f4, "F4", "Map of mistakes"},
              {Key::f5, "F5", "Start again"},
              {Key::f11, "F11", "Full screen"},
              {Key::f12, "F12", "Screenshot"},
              {Key::digit0, "0", "Light or dark"}},
             room);
}

} // namespace hittest_frame
