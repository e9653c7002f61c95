// The cards that only have something to say.

#include "screens/screens.hpp"
#include "widgets/widgets.hpp"

namespace hittest_frame {
namespace {

constexpr float keyHeight = 39;

// Any key closes it, but for the shortcuts of the screen under it.
class Card : public Screen {
public:
    using Contents = std::function<void(Canvas&, Rect room)>;

    Card(App& app, std::string title, Colour ink, Vec2 room, Contents drawing)
        : Screen(app, Layer::card), heading(std::move(title)), colour(ink), size(room),
          contents(std::move(drawing))
    {
    }

    void handle(Input input) override
    {
        const bool togglesHelp = input == Input{Input::Kind::pressed, command::help.key};
        togglesHelp ? app.close(*this) : Screen::handle(input);
    }

    void press(Key key) override
    {
        if (key != Key::none) {
            app.close(*this);
        }
    }

    void draw(Canvas& canvas) override
    {
        const Action close = [this] { app.close(*this); };
        const Rect room = openCard(canvas, app.pointer, heading, size, colour, close);
        contents(canvas, room);
        drawButton(canvas, app.pointer, {"Enter: carry on", close},
                   rectAround({centreOf(room).x, room.bottom - 12}, {220, 38}));
    }

private:
    std::string heading;
    Colour colour;
    Vec2 size;
    Contents contents;
};

// Play waits, as the window has lost the focus. The key that ends the wait steers too.
class PausedCard : public Screen {
public:
    explicit PausedCard(App& app) : Screen(app, Layer::card) {}

    void press(Key key) override
    {
        if (key >= Key::up && key <= Key::escape) {
            app.close(*this);
            if (key != Key::enter) {
                app.whole().press(key);
            }
        }
    }

    void draw(Canvas& canvas) override
    {
        app.pointer.add({.place = canvas.area(), .click = [this] { app.close(*this); }});
        if (!app.notice.isShown()) {
            drawNotice(canvas, "Paused. Press an arrow key to carry on.");
        }
    }
};

// In two columns. Each key's cap is a button, which closes the card and does what it says.
void drawKeys(App& app, Canvas& canvas, const std::vector<Item>& keys, Rect room)
{
    const std::size_t rows = (keys.size() + 1) / 2;
    for (std::size_t row = 0; row < rows; ++row) {
        Rect line = takeRow(room, keyHeight);
        for (std::size_t i = row; i < keys.size(); i += rows) {
            const Action click = [&app, key = keys[i]] {
                app.closeCard();
                if (key.run && key.label != command::help.label) {
                    key.run();
                }
            };
            Rect place = takeColumn(line, sizeOf(room).x / 2 + 8);
            drawButton(canvas, app.pointer, {keys[i].keyName, click},
                       grown(takeColumn(place, 140), -3));
            drawFitted(canvas, keys[i].label, grown(place, -12), 22, palette::white, Align::left);
        }
    }
}

} // namespace

void openPaused(App& app) { app.open(std::make_shared<PausedCard>(app)); }

void openError(App& app, const std::string& sentence)
{
    const auto draw = [sentence](Canvas& canvas, Rect room) {
        drawParagraph(canvas, sentence, takeRow(room, 196), 24, palette::white);
    };
    app.open(
        std::make_shared<Card>(app, "That did not work", palette::orange, Vec2{860, 230}, draw));
}

void openCopied(App& app, const std::string& file)
{
    const auto draw = [file](Canvas& canvas, Rect room) {
        const Rect slip = takeRow(room, 96);
        canvas.fill(rounded(slip, 12), palette::night);
        drawParagraph(canvas, file, grown(slip, -14), 24, palette::yellow);
        takeRow(room, 16);
        drawFitted(canvas, "Open it in the Tiled map editor, and change whatever you like.",
                   takeRow(room, 36), 24, palette::white);
        drawFitted(canvas, "After each save, press F5 here to play it.", takeRow(room, 36), 24,
                   palette::white);
    };
    app.open(
        std::make_shared<Card>(app, "Here is your own copy", palette::green, Vec2{860, 230}, draw));
}

void openHelp(App& app, const Attempt* shown)
{
    using namespace command;
    const Game& game = app.game;
    std::vector<Item> keys{{"Try again", app.item(retry).run, "Enter"},
                           {"Menu", [&app] { openEscMenu(app); }, "Esc"},
                           {"That method", {}, "1 to " + std::to_string(game.methods.size())}};
    for (const Command* const each :
         {&nextMethod, &command::rewind, &help, &xray, &knobs, &showFlaw, &reload, &freeze,
          &oneTick, &slowMotion, &compare, &mute, &fullScreen, &screenshot, &theme}) {
        keys.push_back(app.item(*each));
    }
    const auto draw = [&app, &game, shown, keys](Canvas& canvas, Rect room) {
        if (shown != nullptr) {
            const MethodInfo& method = game.methods[shown->method()];
            drawFitted(canvas, shown->status().goal, takeRow(room, 44), 28, palette::yellow);
            drawFitted(canvas, controlsOf(*shown), takeRow(room, 40), 23, palette::white);
            drawFitted(canvas, method.name + ": " + method.description, takeRow(room, 40), 21,
                       palette::mist);
        }
        takeRow(room, 16);
        drawKeys(app, canvas, keys, room);
    };
    app.open(std::make_shared<Card>(app, game.about.title, palette::white,
                                    Vec2{900, 190 + 9 * keyHeight}, draw));
}

void openBoardHelp(App& app)
{
    const std::vector<Item> keys{{"Move the ringed handle", {}, "Arrows"},
                                 {"Next handle", {}, "Space"},
                                 {"Menu, or paint with the brush", {}, "Enter"},
                                 app.item(command::nextMethod),
                                 {"Leave the board", [&app] { app.close(app.whole()); }, "Esc"},
                                 app.item(command::mistakes),
                                 app.item(command::resetBoard),
                                 app.item(command::fullScreen),
                                 app.item(command::screenshot),
                                 {"Light or dark", app.item(command::theme).run, "0"}};
    const auto draw = [&app, keys](Canvas& canvas, Rect room) {
        for (const char* const line :
             {"Drag a shape to move it, or a handle to turn it, resize it or aim its move.",
              "Drag over a grid of pixels to paint them or rub them out.",
              "With only the arrows: Left with Right is Space, and Up with Down is Enter."}) {
            drawFitted(canvas, line, takeRow(room, 42), 23, palette::white);
        }
        takeRow(room, 20);
        drawKeys(app, canvas, keys, room);
    };
    app.open(std::make_shared<Card>(app, "The board", palette::white,
                                    Vec2{900, 200 + 5 * keyHeight}, draw));
}

} // namespace hittest_frame
