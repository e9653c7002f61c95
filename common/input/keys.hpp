// The keys during one tick. This is all the input that a game's rules ever see.
#pragma once

#include "collision/vec2.hpp"

#include <optional>

namespace hittest {

// Each is true for as long as its key is held, and for one tick after even the quickest tap.
struct Keys {
    bool up = false;
    bool down = false;
    bool left = false;
    bool right = false;
    bool w = false; // these four are a second player's
    bool s = false;
    bool a = false;
    bool d = false;
    bool space = false;
    std::optional<Vec2> pointer{}; // where the mouse aims, in a game whose Status asks for that

    bool any() const { return up || down || left || right || w || s || a || d || space; }
    Keys second() const { return {w, s, a, d}; } // as if they were the arrows

    // The keys of both.
    Keys with(Keys other) const
    {
        return {up || other.up,       down || other.down, left || other.left,
                right || other.right, w || other.w,       s || other.s,
                a || other.a,         d || other.d,       space || other.space};
    }

    // keys.without(before) are those just pressed, and before.without(keys) those just let go.
    Keys without(Keys other) const
    {
        return {up && !other.up,       down && !other.down, left && !other.left,
                right && !other.right, w && !other.w,       s && !other.s,
                a && !other.a,         d && !other.d,       space && !other.space};
    }

    bool operator==(const Keys& other) const = default;
};

// Where the arrows point: x and y are each -1, 0 or 1. Opposite arrows cancel out.
inline Vec2 arrowDirection(Keys keys)
{
    return {(keys.right ? 1.0F : 0.0F) - (keys.left ? 1.0F : 0.0F),
            (keys.down ? 1.0F : 0.0F) - (keys.up ? 1.0F : 0.0F)};
}

// Turns presses and releases, which come at any moment, into the Keys of each tick.
class HeldKeys {
public:
    void press(Keys keys)
    {
        held = held.with(keys);
        tapped = tapped.with(keys);
    }

    void release(Keys keys) { held = held.without(keys); }

    // The keys for the next tick: those held now, and those tapped since the last tick.
    Keys take()
    {
        const Keys keys = held.with(tapped);
        tapped = {};
        return keys;
    }

private:
    Keys held;
    Keys tapped;
};

} // namespace hittest
