// The keys during one tick. This is all the input that a game's rules ever see.
#pragma once

#include "collision/vec2.hpp"

#include <optional>

namespace hittest {

struct Keys {
    bool up = false;
    bool down = false;
    bool left = false;
    bool right = false;
    bool w = false; // these four are a second player's
    bool s = false;
    bool a = false;
    bool d = false;
    std::optional<Vec2> pointer{}; // where the mouse aims, in a game whose Status asks for that

    bool any() const { return up || down || left || right || w || s || a || d; }
    Keys second() const { return {w, s, a, d}; } // as if they were the arrows
    bool operator==(const Keys& other) const = default;
};

// Where the arrows point: x and y are each -1, 0 or 1. Opposite arrows cancel out.
inline Vec2 arrowDirection(Keys keys)
{
    return {(keys.right ? 1.0F : 0.0F) - (keys.left ? 1.0F : 0.0F),
            (keys.down ? 1.0F : 0.0F) - (keys.up ? 1.0F : 0.0F)};
}

} // namespace hittest
