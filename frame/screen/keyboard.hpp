// The keys that the frame knows, and how those among them that steer become the Keys of each tick.
#pragma once

#include "input/keys.hpp"
#include "system/module.hpp"

// The only letters are a second player's: under some layouts SFML cannot tell one from another.
enum class Key {
    none,
    up,
    down,
    left,
    right,
    w,
    s,
    a,
    d,
    space,
    button, // a gamepad's main one: Enter in a menu, and Up in play
    enter,
    escape,
    tab,
    backspace,
    f1,
    f2,
    f3,
    f4,
    f5,
    f6,
    f7,
    f8,
    f9,
    f10,
    f11,
    f12,
    click,
    rightClick,
    minus,
    point,
    digit0,
    digit1,
    digit2,
    digit3,
    digit4,
    digit5,
    digit6,
    digit7,
    digit8,
    digit9,
};

namespace hittest_frame {

// From 1 to 9, or 0 for any other key.
inline std::size_t digitOf(Key key)
{
    return std::max(static_cast<int>(key) - static_cast<int>(Key::digit0), 0);
}

inline bool isEnter(Key key) { return key == Key::enter || key == Key::button; }
inline bool isClick(Key key) { return key == Key::click || key == Key::rightClick; }

// Something that the user did to the window.
struct Input {
    enum class Kind {
        pressed,
        released,
        focusLost,
        focusGained,
        replaced, // by another window, for full screen
        resized,
        closed,
        pointed,
        wheeled,
    };
    Kind kind = Kind::pressed;
    Key key = Key::none;
    Vec2 place{}; // of the pointer, in the window's pixels; or in y, the wheel's turn

    // We shall not hear of the keys that are held being let go.
    bool releasesAll() const { return kind == Kind::focusLost || kind == Kind::replaced; }
    bool releases(Key held) const
    {
        return releasesAll() || (kind == Kind::released && key == held);
    }

    bool operator==(const Input& other) const = default;
};

// Just this key, if it is one that a game's rules can see.
inline Keys keysOf(Key key)
{
    return {key == Key::up, key == Key::down, key == Key::left, key == Key::right, key == Key::w,
            key == Key::s,  key == Key::a,    key == Key::d,    key == Key::space};
}

class Keyboard {
public:
    // Space stands in for `fireKey`.
    explicit Keyboard(Key fireKey) : fireKey(fireKey) {}

    void press(Key key)
    {
        own.press(keysOf(key));
        standIns.press(keysStoodInForBy(key));
    }

    void hearRelease(Input input)
    {
        if (input.releasesAll()) {
            releaseAll();
        } else if (input.kind == Input::Kind::released) {
            own.release(keysOf(input.key));
            standIns.release(keysStoodInForBy(input.key));
        }
    }

    void tap(Keys keys)
    {
        standIns.press(keys);
        standIns.release(keys);
    }

    void releaseAll() { *this = Keyboard(fireKey); }
    Keys take() { return own.take().without({.space = true}).with(standIns.take()); }

private:
    Keys keysStoodInForBy(Key key) const
    {
        return key == Key::space ? keysOf(fireKey) : Keys{.up = key == Key::button};
    }

    Key fireKey;
    HeldKeys own;
    HeldKeys standIns; // kept apart, so that letting go of Space does not let go of the arrow
};

} // namespace hittest_frame
