// What play and a flaw scene share: a Session that the keys steer, and the teaching tools.
#pragma once

#include "app/app.hpp"

namespace hittest_frame {

class SessionScreen : public Screen {
public:
    SessionScreen(App& app, Session first);

    void handle(Input input) override;
    void press(Key key) override;
    std::vector<Command> commands() override;
    void advance(Duration elapsed) override;
    void draw(Canvas& canvas) override;
    Needs needs() const override;
    void skipToEnd() override;

    const Attempt& attempt() const { return session.attempt(); }

    Session session;

protected:
    // Its items in the Esc menu, of which Enter runs the first, and its tools beyond the usual.
    virtual std::vector<Command> menuItems() = 0;
    virtual std::vector<Command> levelTools() = 0;

    virtual void tick(Keys keys) { session.tick(keys, app.speaker); }
    virtual void drawGhost(Canvas& /*world*/) const {}
    virtual std::vector<Command> notes(); // for the corner, from right to left

    void openMenu();

    float secondsPlayed = 0;

private:
    std::vector<Command> tools();
    std::vector<Command> methodKeys();
    void nextMethod();
    void toggle(bool Aids::*aid);
    void toggleKnobs();
    void click(Keys arrow);
    std::optional<Vec2> aim() const;

    Keyboard keyboard;
    bool mouseAims; // it has been used since Left or Right was
};

// Play waits, as the window has lost the focus. The key that ends the wait steers too.
class PausedCard : public Screen {
public:
    PausedCard(App& app, Screen& paused) : Screen(app, Layer::card), under(paused) {}

    void press(Key key) override;
    void draw(Canvas& canvas) override;

private:
    Screen& under;
};

} // namespace hittest_frame
