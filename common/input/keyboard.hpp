// Turns presses and releases, which come at any moment, into the Keys of each tick.
#pragma once

#include "input/keys.hpp"

#include <set>

namespace hittest {

// The only letters are a second player's: under some layouts SFML cannot tell one from another.
// `button` is a gamepad's main button: Enter in a menu, and Up in play.
// clang-format off
enum class Key {
    none, up, down, left, right, w, s, a, d, space, button, enter, escape, tab, backspace,
    f1, f2, f3, f4, f5, f6, f7, f8, f9, f10, f11, f12,
    click, rightClick, minus, point,
    digit0, digit1, digit2, digit3, digit4, digit5, digit6, digit7, digit8, digit9
};
// clang-format on

// Something that the user did to the window.
struct Input {
    // clang-format off
    enum class Kind { pressed, released, focusLost, focusGained, resized, closed, pointed, wheeled };
    // clang-format on
    Kind kind = Kind::pressed;
    Key key = Key::none;
    Vec2 place{}; // of the pointer, in the window's pixels; or in y, the wheel's turn

    bool operator==(const Input& other) const = default;
};

class Keyboard {
public:
    // Space stands in for `fireKey`.
    explicit Keyboard(Key fireKey) : fireKey(fireKey) {}

    void press(Key key)
    {
        held.insert(key);
        tapped.insert(key);
    }
    void release(Key key) { held.erase(key); }
    void releaseAll() { *this = Keyboard(fireKey); }

    // The arrows for the next tick: those held now, and those tapped since the last tick.
    Keys take()
    {
        Keys keys{acts(Key::up), acts(Key::down), acts(Key::left), acts(Key::right),
                  acts(Key::w),  acts(Key::s),    acts(Key::a),    acts(Key::d)};
        keys.up = keys.up || isDown(Key::button);
        tapped.clear();
        return keys;
    }

private:
    bool isDown(Key key) const { return held.contains(key) || tapped.contains(key); }
    bool acts(Key arrow) const { return isDown(arrow) || (arrow == fireKey && isDown(Key::space)); }

    Key fireKey;
    std::set<Key> held;
    std::set<Key> tapped;
};

} // namespace hittest
