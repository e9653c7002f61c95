// Turns the state of any gamepads into presses and releases of keys, so that nothing else has to
// know about them.
#pragma once

#include "input/keyboard.hpp"

#include <array>
#include <vector>

namespace hittest {

// One gamepad that is plugged in, at one moment.
struct PadState {
    unsigned number = 0;

    // The stick's x and y, and then the direction pad's. Each is from -1, left or up, to 1.
    std::array<float, 4> axes{};
    std::set<unsigned> buttons{};
};

class Gamepads {
public:
    // What has changed since the last call. A pad that has gone lets go of its keys.
    std::vector<Input> update(const std::vector<PadState>& pads);

    bool lastIsSecond = false; // the last pad is a second player's, and gives W, S, A and D

private:
    std::set<Key> keysOf(const PadState& pad);

    std::set<Key> held;
    std::set<std::pair<unsigned, std::size_t>> seenAtRest; // pads and their axes
};

} // namespace hittest
