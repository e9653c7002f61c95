// What play and a flaw scene share: a Session that the keys steer, and the teaching tools.
#pragma once

#include "screens/screens.hpp"

namespace hittest_frame {

class SessionScreen : public Screen {
public:
    SessionScreen(App& app, Session first);

    void handle(Input input) override;
    bool shortcut(Key key) override;
    void press(Key key) override;
    void advance(Duration elapsed) override;
    void draw(Canvas& canvas) override; // session_view.cpp
    Needs needs() const override;

    void skipToEnd(); // of the replay, for a screenshot

    const Attempt& attempt() const { return session.attempt(); }

    Session session;

protected:
    virtual void tick(Keys keys) { session.tick(keys, app.speaker); }

    Drawing drawGhost; // in the level's coordinates, if there is one

private:
    void click(Keys arrow);
    std::optional<Vec2> aim() const;

    float secondsOpen = 0;
};

} // namespace hittest_frame
