// Reads the keyboard and any gamepads, for one window. It goes by the window's events, so keys that
// are typed into another window do nothing, and the quickest tap is never missed.
#pragma once

#include "input/gamepad.hpp"

#include <SFML/Window/Window.hpp>

namespace hittest {

class Controls {
public:
    // Call this once a frame. It answers false when the window is closed, or Esc is pressed.
    bool listenTo(sf::Window& window);

    // Call this once a tick.
    Keys takeKeys() { return keyboard.take(); }

    // For a program with more keys than the arrows, in place of those two: all that has happened
    // since the last call. `readOther` sees each event next, and may add the mouse's, say.
    using ReadEvent = void (*)(const sf::Event& event, std::vector<Input>& inputs);
    std::vector<Input> inputsTo(sf::Window& window, ReadEvent readOther = nullptr);

    bool quoteIsFour = false; // as on a French keyboard, where SFML names that key by its quote
    Gamepads gamepads;

private:
    Keyboard keyboard{Key::none};
};

} // namespace hittest
