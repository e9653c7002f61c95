// The panel of tuning knobs. Up and Down choose one, and Left and Right change it while the game
// goes on. So do its slider, the wheel and a number that is typed.
#pragma once

#include "stage/session.hpp"
#include "widgets/pointer.hpp"

namespace hittest_frame {

class KnobPanel {
public:
    // Answers false for a key that it has no use for just now.
    bool press(Key key, Session& session);
    void release(Key key);

    void select(std::size_t newRow) { row = typed.empty() ? newRow : row; }
    void slide(std::size_t newRow, float share, Session& session);
    void turn(float steps, Session& session);

    // An arrow that is held repeats.
    void advance(Duration elapsed, Session& session, bool isPointedAt);
    bool isTurning() const { return held != Key::none; }

    void draw(Canvas& canvas, Pointer& pointer, const Session& session) const;

private:
    bool type(Key key, Session& session);
    void set(float value, Session& session) const;

    std::size_t row = 0;
    bool onLeft = false;
    Key held = Key::none;
    float secondsHeld = 0;
    TickClock repeats;
    std::string typed;
    std::string fault; // in what was last typed
};

} // namespace hittest_frame
