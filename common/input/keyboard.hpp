// Turns presses and releases, which come at any moment, into the Keys of each tick.
#pragma once

#include "input/keys.hpp"

#include <set>

// There are no letter keys: under some layouts SFML cannot tell which one was pressed.
enum class Key { none, up, down, left, right, space, enter, escape, f1, f5, f10, f11, f12 };

// Something that the user did to the window.
struct Input {
    enum class Kind { pressed, released, focusLost, closed };
    Kind kind = Kind::pressed;
    Key key = Key::none;
};

bool isArrow(Key key);

class Keyboard {
public:
    // Space stands in for `fireKey`.
    explicit Keyboard(Key fireKey) : fireKey(fireKey) {}

    void press(Key key);
    void release(Key key);
    void releaseAll();

    // The arrows for the next tick: those held now, and those tapped since the last tick.
    Keys take();

private:
    bool active(Key arrow) const;

    Key fireKey;
    std::set<Key> held;
    std::set<Key> tapped;
};
