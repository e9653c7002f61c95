// The panel of tuning knobs. Up and Down choose one, and Left and Right change it while the game
// goes on.
#pragma once

#include "stage/session.hpp"

namespace hittest {

class KnobPanel {
public:
    void press(Key key, Session& session);
    void release(Key key);

    // An arrow that is held repeats.
    void advance(Duration elapsed, Session& session);
    bool isTurning() const { return held != Key::none; }

    void draw(Canvas& canvas, const Session& session) const;

private:
    void turn(float steps, Session& session) const;

    std::size_t row = 0;
    bool onLeft = false;
    Key held = Key::none;
    float secondsHeld = 0;
    TickClock repeats;
};

} // namespace hittest
