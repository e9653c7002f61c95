// Reads the keyboard and any gamepads, for one window. It goes by the window's events, so keys that
// are typed into another window do nothing, and the quickest tap is never missed.
#pragma once

#include "input/gamepad.hpp"

#include <SFML/Window.hpp>

namespace hittest {

class Controls {
public:
    // Call this once a frame. It answers false when the window is closed, or Esc is pressed.
    bool listenTo(sf::Window& window);

    // In place of that, a program with an event loop of its own gives each event to the first of
    // these, and calls the second once a frame.
    void hear(const sf::Event& event);
    void readPads(const sf::Window& window);

    // Call this once a tick.
    Keys takeKeys() { return held.take(); }

    bool twoPlayers = false; // then the last gamepad is the second player's

private:
    HeldKeys held;
    Gamepads gamepads;
    Keys onPads;
    bool isClosed = false;
};

// Which of our keys SFML's event for a press or a release is about, if any. The keypad has arrows.
Keys keysOfEvent(const auto& key)
{
    using Code = sf::Keyboard::Key;
    Keys keys{.up = key.code == Code::Up || key.code == Code::Numpad8,
              .down = key.code == Code::Down || key.code == Code::Numpad2,
              .left = key.code == Code::Left || key.code == Code::Numpad4,
              .right = key.code == Code::Right || key.code == Code::Numpad6,
              .space = key.code == Code::Space};

    // W, S, A and D go by their places. SFML 2.5 knows only letters, so there a French keyboard's Z
    // and Q count too.
#if SFML_VERSION_MAJOR >= 3 || SFML_VERSION_MINOR >= 6
    using Place = sf::Keyboard::Scancode;
    keys.w = key.scancode == Place::W;
    keys.s = key.scancode == Place::S;
    keys.a = key.scancode == Place::A;
    keys.d = key.scancode == Place::D;
#else
    keys.w = key.code == Code::W || key.code == Code::Z;
    keys.s = key.code == Code::S;
    keys.a = key.code == Code::A || key.code == Code::Q;
    keys.d = key.code == Code::D;
#endif
    return keys;
}

} // namespace hittest
