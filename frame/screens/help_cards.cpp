#include "screens/help_cards.hpp"

#include "screens/commands.hpp"
#include "widgets/widgets.hpp"

namespace hittest_frame {

namespace {

constexpr float keyHeight = 39;

} // namespace

void HelpCard::handle(Input input)
{
    if (input == Input{Input::Kind::pressed, Key::f1}) {
        app.close(*this);
    } else {
        Card::handle(input);
    }
}

// In two columns. A cap that has no command here only closes the card.
void HelpCard::drawKeys(Canvas& canvas, const std::vector<KeyHelp>& keys, Rect room)
{
    const std::size_t rows = (keys.size() + 1) / 2;
    for (std::size_t row = 0; row < rows; ++row) {
        Rect line = takeRow(room, keyHeight);
        for (std::size_t i = row; i < keys.size(); i += rows) {
            const Action run = keys[i].key == Key::f1 ? nullptr : actionFor(keys[i].key, offered);
            const Action click = [this, run] {
                app.close(*this);
                if (run) {
                    run();
                }
            };
            Rect place = takeColumn(line, sizeOf(room).x / 2 + 8);
            drawButton(canvas, app.pointer, {keys[i].name, click},
                       grown(takeColumn(place, 140), -3));
            drawFitted(canvas, keys[i].does, grown(place, -12), 22, palette::white, Align::left);
        }
    }
}

void HelpCard::draw(Canvas& canvas)
{
    const Game& game = app.game;
    std::vector<KeyHelp> keys{
        {Key::enter, "Try again"},
        {Key::escape, "Menu"},
        {Key::digit1, "That method", "1 to " + std::to_string(game.methods.size())}};
    for (const Command& listed : toolKeys()) {
        keys.push_back({listed.key, listed.label});
    }
    Rect room = drawFrame(canvas, game.about.title, {900, 190 + 9 * keyHeight}, palette::white);
    if (attempt != nullptr) {
        const MethodInfo& method = game.methods[attempt->method()];
        drawFitted(canvas, attempt->status().goal, takeRow(room, 44), 28, palette::yellow);
        drawFitted(canvas, controlsOf(*attempt), takeRow(room, 40), 23, palette::white);
        drawFitted(canvas, method.name + ": " + method.description, takeRow(room, 40), 21,
                   palette::mist);
    }
    takeRow(room, 16);
    drawKeys(canvas, keys, room);
}

void BoardHelpCard::draw(Canvas& canvas)
{
    Rect room = drawFrame(canvas, "The board", {900, 200 + 5 * keyHeight}, palette::white);
    for (const char* const line :
         {"Drag a shape to move it, or a handle to turn it, resize it or aim its move.",
          "Drag over a grid of pixels to paint them or rub them out.",
          "With only the arrows: Left with Right is Space, and Up with Down is Enter."}) {
        drawFitted(canvas, line, takeRow(room, 42), 23, palette::white);
    }
    takeRow(room, 20);
    drawKeys(canvas,
             {{Key::none, "Move the ringed handle", "Arrows"},
              {Key::space, "Next handle"},
              {Key::enter, "Menu, or paint with the brush"},
              {Key::tab, "Next method"},
              {Key::escape, "Leave the board"},
              {Key::f4, "Map of mistakes"},
              {Key::f5, "Start again"},
              {Key::f11, "Full screen"},
              {Key::f12, "Screenshot"},
              {Key::digit0, "Light or dark"}},
             room);
}

} // namespace hittest_frame
