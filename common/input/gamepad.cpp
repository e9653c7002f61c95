#include "input/gamepad.hpp"

namespace hittest {
namespace {

// A stick has to go further to press a key than to keep it down, so that it cannot flicker.
constexpr float pressAt = 0.5F;
constexpr float releaseAt = 0.35F;

// Makers number their buttons differently: the main one is 0 or 1, and 4 to 7 are often under the
// fingers that hold the pad. So none restarts a level, and only 9, most often Start, opens the
// menu.
Key keyOfButton(unsigned button)
{
    if (button < 4) {
        return button < 2 ? Key::button : Key::space;
    }
    return button == 9 ? Key::escape : Key::none;
}

// W, S, A and D follow the arrows in the list of keys. A button is as Up.
Key secondKeyFor(Key key) { return key <= Key::right ? Key(int(key) + 4) : Key::w; }

} // namespace

std::set<Key> Gamepads::keysOf(const PadState& pad)
{
    std::set<Key> keys;
    for (std::size_t axis = 0; axis < pad.axes.size(); ++axis) {
        const float tilt = pad.axes.at(axis);
        const Key sideways = tilt < 0 ? Key::left : Key::right;
        const Key upOrDown = tilt < 0 ? Key::up : Key::down;
        const Key key = axis % 2 == 0 ? sideways : upOrDown;
        // Some mice and tablets claim to be gamepads, with a stick that is for ever in a corner.
        if (std::abs(tilt) < releaseAt) {
            seenAtRest.emplace(pad.number, axis);
        } else if (seenAtRest.contains({pad.number, axis}) &&
                   (std::abs(tilt) >= pressAt || held.contains(key))) {
            keys.insert(key);
        }
    }
    for (const unsigned button : pad.buttons) {
        keys.insert(keyOfButton(button));
    }
    keys.erase(Key::none);
    return keys;
}

std::vector<Input> Gamepads::update(const std::vector<PadState>& pads)
{
    std::set<Key> now;
    std::set<unsigned> present;
    for (const PadState& pad : pads) {
        for (const Key key : keysOf(pad)) {
            const bool isSecond = lastIsSecond && &pad == &pads.back() && key <= Key::button;
            now.insert(isSecond ? secondKeyFor(key) : key);
        }
        present.insert(pad.number);
    }
    std::erase_if(seenAtRest, [&](const auto& axis) { return !present.contains(axis.first); });

    std::vector<Input> inputs;
    for (const Key key : held) {
        if (!now.contains(key)) {
            inputs.push_back({Input::Kind::released, key});
        }
    }
    for (const Key key : now) {
        if (!held.contains(key)) {
            inputs.push_back({Input::Kind::pressed, key});
        }
    }
    held = now;
    return inputs;
}

} // namespace hittest
