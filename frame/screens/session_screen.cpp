#include "screens/session_screen.hpp"

#include "tools/handles.hpp"

namespace hittest_frame {

SessionScreen::SessionScreen(App& app, Session first)
    : Screen(app, Layer::whole), session(std::move(first))
{
    offer(command::nextMethod,
          [this] { session.change({(attempt().method() + 1) % attempt().game().methods.size()}); });
    offer(command::rewind, [this] {
        const int secondsBack = 2;
        session.rewind(secondsBack * attempt().level().pace);
        session.setFrozen(true);
    });
    offer(command::freeze, [this] { session.setFrozen(!session.frozen()); });
    offer(command::oneTick, [this, &app] {
        session.setFrozen(true);
        tick(app.keyboard.take());
    });
    offer(command::xray, [this] { session.toggle(&Aids::xray); });
    offer(command::slowMotion, [this] { session.toggle(&Aids::slowMotion); });
    offer(command::compare, [this] { session.toggle(&Aids::compare); });
    offer(command::knobs, [this, &app] {
        app.keyboard.releaseAll();
        app.top().layer == Layer::panel ? app.close(app.top()) : openKnobs(app, *this);
    });
    offer(command::help, [this, &app] { openHelp(app, &attempt()); });
    offer(command::showFlaw, [&app] { openFlaw(app); });
}

void SessionScreen::handle(Input input)
{
    if (input.releases(Key::backspace)) {
        session.stopRewinding();
    }
    if (input.kind == Input::Kind::wheeled) {
        click({.down = true});
    } else if (input.kind == Input::Kind::focusLost && !app.isPaused(*this) &&
               attempt().ticks() > 0 && !attempt().over()) {
        openPaused(app);
    }
    Screen::handle(input);
}

// A menu or a button rewinds by one step, but the key goes on for as long as it is held.
bool SessionScreen::shortcut(Key key)
{
    if (key == Key::backspace) {
        session.startRewinding();
    } else if (digitOf(key) > 0 && digitOf(key) <= app.game.methods.size()) {
        session.change({digitOf(key) - 1});
    } else {
        return Screen::shortcut(key);
    }
    app.closeCard();
    return true;
}

void SessionScreen::press(Key key)
{
    if (key == Key::enter) {
        app.item(offered.contains(&command::retry) ? command::retry : command::leaveScene).run();
    } else if (key == Key::escape) {
        openEscMenu(app);
    } else if (isClick(key)) {
        click({.up = key == Key::click, .down = key == Key::rightClick});
    } else {
        app.keyboard.press(key);
    }
}

void SessionScreen::click(Keys arrow)
{
    const float doubleClick = 0.4F; // seconds: one on the level's name is not a shot too
    if (aim() && secondsOpen > doubleClick) {
        app.keyboard.tap(arrow);
    }
}

// Whole pixels, so that a replay can say exactly where.
std::optional<Vec2> SessionScreen::aim() const
{
    const std::optional<Vec2> place =
        app.pointer.aims() && attempt().status().aiming ? app.pointer.inField() : std::nullopt;
    return place ? std::optional(snapped(*place)) : std::nullopt;
}

void SessionScreen::advance(Duration elapsed)
{
    secondsOpen += toSeconds(elapsed);
    session.animate(elapsed);
    if (app.isPaused(*this)) {
        return;
    }
    session.advance(elapsed, [this] {
        Keys keys = app.keyboard.take();
        keys.pointer = aim();
        tick(keys);
    });
    if (!session.isRunning()) {
        app.keyboard.take(); // a tap that is made now must not act later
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
            .secondGamepad = attempt().status().twoPlayers,
            .theme = session.aids().xray};
}

} // namespace hittest_frame
