#include "input/gamepad.hpp"

#include <SFML/Window/Joystick.hpp>

namespace hittest {

std::vector<PadState> padStates()
{
    using Axis = sf::Joystick::Axis;
#if defined(__linux__)
    const float padDown = 1;
#else
    const float padDown = -1; // elsewhere, SFML's direction pad counts upwards
#endif
    std::vector<PadState> pads;
    for (unsigned pad = 0; pad < sf::Joystick::Count; ++pad) {
        if (!sf::Joystick::isConnected(pad)) {
            continue;
        }
        const auto tilt = [&](Axis axis) { return sf::Joystick::getAxisPosition(pad, axis) / 100; };
        pads.push_back(
            {pad, {tilt(Axis::X), tilt(Axis::Y), tilt(Axis::PovX), padDown * tilt(Axis::PovY)}});
        for (unsigned button = 0; button < sf::Joystick::ButtonCount; ++button) {
            if (sf::Joystick::isButtonPressed(pad, button)) {
                pads.back().buttons.insert(button);
            }
        }
    }
    return pads;
}

// A stick has to go further to press a key than to keep it down, so that it cannot flicker. And it
// must have been seen at rest: some mice and tablets claim to be gamepads, with a stick that is for
// ever in a corner.
void Gamepads::Axis::follow(float tilt)
{
    const float pressAt = 0.5F;
    const float releaseAt = 0.35F;
    const int leaning = tilt < 0 ? -1 : 1;
    seenAtRest = seenAtRest || std::abs(tilt) < releaseAt;
    way = seenAtRest && std::abs(tilt) >= (way == leaning ? releaseAt : pressAt) ? leaning : 0;
}

PadKeys Gamepads::read(const std::vector<PadState>& pads, bool twoPlayers)
{
    PadKeys all;
    std::map<unsigned, std::array<Axis, 4>> present; // a pad that has gone is forgotten
    for (const PadState& pad : pads) {
        std::array<Axis, 4>& axes = present[pad.number] = axesOfPads[pad.number];
        for (std::size_t i = 0; i < axes.size(); ++i) {
            axes[i].follow(pad.axes[i]);
        }
        const auto [stickX, stickY, padX, padY] = axes;
        const bool up = stickY.way < 0 || padY.way < 0;
        const bool down = stickY.way > 0 || padY.way > 0;
        const bool left = stickX.way < 0 || padX.way < 0;
        const bool right = stickX.way > 0 || padX.way > 0;

        // Makers number their buttons differently: the main one is 0 or 1, and 4 to 7 are often
        // under the fingers that hold the pad, so those do nothing. 9 is most often Start.
        const bool button = pad.buttons.contains(0) || pad.buttons.contains(1);
        const bool space = pad.buttons.contains(2) || pad.buttons.contains(3);
        all.start = all.start || pad.buttons.contains(9);

        const bool isSecondPlayers = twoPlayers && pad.number == pads.back().number;
        if (isSecondPlayers) {
            all.keys =
                all.keys.with({.w = up || button || space, .s = down, .a = left, .d = right});
        } else {
            all.keys = all.keys.with(
                {.up = up, .down = down, .left = left, .right = right, .space = space});
            all.button = all.button || button;
        }
    }
    axesOfPads = present;
    return all;
}

} // namespace hittest
