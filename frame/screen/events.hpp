// The one place where what the user does, to a window or a gamepad, becomes Inputs.
#pragma once

#include "input/gamepad.hpp"
#include "screen/keyboard.hpp"

namespace sf {
class Window;
} // namespace sf

namespace hittest_frame {

// The window's events since the last call. A French keyboard's 4 has a quote on it, and SFML names
// the key by that.
std::vector<Input> inputsTo(sf::Window& window, bool quoteIsFour);

// The releases and then the presses that lead from one state of the gamepads to the next.
std::vector<Input> inputsBetween(PadKeys before, PadKeys now);

} // namespace hittest_frame
