#include "screens/session_screen.hpp"

#include "play/scoring.hpp"
#include "screens/commands.hpp"
#include "screens/esc_menu.hpp"
#include "screens/help_cards.hpp"
#include "screens/knob_panel.hpp"
#include "tools/handles.hpp"
#include "tools/session_view.hpp"

#include <fmt/format.h>

namespace hittest_frame {

SessionScreen::SessionScreen(App& app, Session first)
    : Screen(app, Layer::whole), session(std::move(first)), keyboard(app.game.about.fireKey),
      mouseAims(app.pointer.isInUse())
{
}

void SessionScreen::handle(Input input)
{
    if (input.releasesAll()) {
        keyboard.releaseAll();
    } else if (input.kind == Input::Kind::released) {
        keyboard.release(input.key);
    } else if (input.kind == Input::Kind::pointed) {
        mouseAims = true;
    } else if (input.kind == Input::Kind::wheeled) {
        click({.down = true});
    }
    if (input.releases(Key::backspace)) {
        session.stopRewinding();
    }
    if (input.kind == Input::Kind::focusLost && !app.isPaused(*this) && attempt().ticks() > 0 &&
        !attempt().over()) {
        app.open(std::make_shared<PausedCard>(app, *this));
    }
    Screen::handle(input);
}

void SessionScreen::press(Key key)
{
    if (key == Key::enter) {
        menuItems().front().run();
    } else if (key == Key::escape) {
        openMenu();
    } else if (isClick(key)) {
        mouseAims = true;
        click({.up = key == Key::click, .down = key == Key::rightClick});
    } else {
        mouseAims = mouseAims && key != Key::left && key != Key::right;
        keyboard.press(key);
    }
}

void SessionScreen::click(Keys arrow)
{
    const float doubleClick = 0.4F; // seconds: one on the level's name is not a shot too
    if (aim() && secondsPlayed > doubleClick) {
        keyboard.tap(arrow);
    }
}

// Whole pixels, so that a replay can say exactly where.
std::optional<Vec2> SessionScreen::aim() const
{
    const std::optional<Vec2> place =
        mouseAims && attempt().status().aiming ? app.pointer.inField() : std::nullopt;
    return place ? std::optional(snapped(*place)) : std::nullopt;
}

// The teaching tools close any card that would hide what they do.
std::vector<Command> SessionScreen::tools()
{
    const auto seen = [this](Key key, const Action& use) {
        return tool(key, [this, use] {
            app.closeCard();
            use();
        });
    };
    const Action rewind = [this] {
        const int secondsBack = 2;
        session.rewind(secondsBack * attempt().level().pace);
        session.setFrozen(true);
    };
    const Action oneTick = [this] {
        session.setFrozen(true);
        tick(keyboard.take());
    };
    const Action help = [this] {
        const std::vector<Command> plainKeys{{"", menuItems().front().run, Key::enter},
                                             {"", [this] { openMenu(); }, Key::escape}};
        app.open(std::make_shared<HelpCard>(app, &attempt(), tools() + methodKeys() + plainKeys));
    };
    return std::vector{
               seen(Key::tab, [this] { nextMethod(); }),
               seen(Key::backspace, rewind),
               tool(Key::f1, help),
               seen(Key::f2, [this] { toggle(&Aids::xray); }),
               tool(Key::f3, [this] { toggleKnobs(); }),
               seen(Key::f6, [this] { session.setFrozen(!session.frozen()); }),
               seen(Key::f7, oneTick),
               seen(Key::f8, [this] { toggle(&Aids::slowMotion); }),
               seen(Key::f9, [this] { toggle(&Aids::compare); }),
           } +
           levelTools() + windowCommands(app, session.aids().xray);
}

std::vector<Command> SessionScreen::methodKeys()
{
    return digitCommands(app.game.methods.size(), [this](std::size_t method) {
        app.closeCard();
        session.change({method});
    });
}

// A menu or a button rewinds by one step, but the key goes on for as long as it is held.
std::vector<Command> SessionScreen::commands()
{
    const Action holdRewind = [this] {
        app.closeCard();
        session.startRewinding();
    };
    return std::vector{tool(Key::backspace, holdRewind)} + tools() + methodKeys();
}

void SessionScreen::nextMethod()
{
    session.change({(attempt().method() + 1) % app.game.methods.size()});
}

void SessionScreen::toggle(bool Aids::*aid)
{
    Aids wanted = session.aids();
    wanted.*aid = !(wanted.*aid);
    session.setAids(wanted);
}

void SessionScreen::toggleKnobs()
{
    keyboard.releaseAll();
    if (app.top().layer == Layer::panel) {
        app.closeAbove(*this);
    } else {
        app.open(std::make_shared<KnobPanel>(app, *this));
    }
}

void SessionScreen::openMenu()
{
    app.open(std::make_shared<EscMenu>(
        app, menuItems(), tools(),
        attempt().onExactMethod() ? std::nullopt : std::optional(attempt().method())));
}

void SessionScreen::advance(Duration elapsed)
{
    secondsPlayed += toSeconds(elapsed);
    session.animate(elapsed);
    if (app.isPaused(*this)) {
        return;
    }
    session.advance(elapsed, [this] {
        Keys keys = keyboard.take();
        keys.pointer = aim();
        tick(keys);
    });
    if (!session.isRunning()) {
        keyboard.take(); // a tap that is made now must not act later
    }
    app.speaker.hum(session.isRunning() ? attempt().simulation().hums() : std::vector<Hum>());
}

void SessionScreen::skipToEnd()
{
    while (attempt().scriptLeft()) {
        session.animate(Duration(std::chrono::seconds(1)) / attempt().level().pace);
        tick({});
    }
    session.setFrozen(false); // a screenshot should not say "Frozen"
}

Needs SessionScreen::needs() const
{
    return {.frames = !session.isStill(app.isPaused(*this)),
            .pointer = aim().has_value(),
            .secondGamepad = attempt().status().twoPlayers};
}

std::vector<Command> SessionScreen::notes()
{
    if (session.rewinding()) {
        return {{fmt::format("Rewinding: tick {}", attempt().ticks())}};
    }
    if (session.isScene() && !attempt().scriptLeft()) {
        return {{"Tab: next method", [this] { nextMethod(); }}};
    }
    if (session.frozen()) {
        return {{fmt::format("Frozen on tick {}  ·  F6 plays", attempt().ticks()),
                 [this] { session.setFrozen(false); }, Key::f6}};
    }
    if (session.aids().slowMotion) {
        return {{"Slow motion  ·  F8 ends it", [this] { toggle(&Aids::slowMotion); }}};
    }
    if (!session.whyNoBest().empty() && attempt().scriptLength() == 0 && !contestIn(attempt())) {
        return {{"No best this run"}};
    }
    return {};
}

void SessionScreen::draw(Canvas& canvas)
{
    Canvas themed = canvas.themed(app.options.light && session.aids().xray);
    if (themed.isLight()) {
        themed.clear(palette::night);
    }
    const std::vector<Command> offered = tools();
    drawSession(themed, app.pointer, session,
                {.ghost = [this](Canvas& world) { drawGhost(world); },
                 .notes = notes(),
                 .nextMethod = actionFor(Key::tab, offered),
                 .swapPicture = actionFor(Key::minus, offered),
                 .help = actionFor(Key::f1, offered),
                 .menu = [this] { openMenu(); }});
}

void PausedCard::press(Key key)
{
    if (key >= Key::up && key <= Key::escape) {
        app.close(*this);
        if (key != Key::enter) {
            under.press(key);
        }
    }
}

void PausedCard::draw(Canvas& canvas)
{
    app.pointer.add({.place = canvas.area(), .click = [this] { app.close(*this); }});
    if (!app.notice.isShown()) {
        drawNotice(canvas, "Paused. Press an arrow key to carry on.");
    }
}

} // namespace hittest_frame
