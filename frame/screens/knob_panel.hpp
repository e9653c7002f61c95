// The panel of tuning knobs. Up and Down choose one, and Left and Right change it while the game
// goes on. So do its slider, the wheel and a number that is typed.
#pragma once

#include "screens/session_screen.hpp"

namespace hittest_frame {

class KnobPanel : public Screen {
public:
    KnobPanel(App& app, SessionScreen& played);

    void handle(Input input) override;
    void press(Key key) override;

    // An arrow that is held repeats.
    void advance(Duration elapsed) override;
    Needs needs() const override { return {.frames = held != Key::none}; }

    void draw(Canvas& canvas) override;

private:
    bool type(Key key);
    bool enterTyped();
    void moveBy(std::size_t rows);
    void turn(float steps);
    void slide(std::size_t newRow, float share);
    void set(float value);
    void reset();
    const KnobInfo& knob() const { return app.game.knobs.at(shown.at(row)); }

    SessionScreen& under;
    std::vector<std::size_t> shown; // places in the game's list of knobs
    std::size_t row = 0;
    bool onLeft = false;
    Key held = Key::none;
    float secondsHeld = 0;
    TickClock repeats;
    std::string typed;
    std::string fault; // in what was last typed
};

} // namespace hittest_frame
