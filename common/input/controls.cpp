#include "input/controls.hpp"

#include <SFML/Window.hpp>

namespace {

Key toKey(sf::Keyboard::Key code)
{
    using Code = sf::Keyboard::Key;
    struct Run { // of keys that come one after another, in SFML's list and in ours
        Code firstCode;
        Key firstKey;
        int count = 1;
    };
    const std::vector<Run> runs{{Code::Up, Key::up},
                                {Code::Down, Key::down},
                                {Code::Left, Key::left},
                                {Code::Right, Key::right},
                                {Code::Space, Key::space},
                                {Code::Enter, Key::enter},
                                {Code::Escape, Key::escape},
                                {Code::Tab, Key::tab},
                                {Code::Backspace, Key::backspace},
                                {Code::F1, Key::f1, 12},
                                {Code::Num1, Key::digit1, 9},
                                {Code::Numpad1, Key::digit1, 9}};
    for (const Run& run : runs) {
        const int place = static_cast<int>(code) - static_cast<int>(run.firstCode);
        if (place >= 0 && place < run.count) {
            return static_cast<Key>(static_cast<int>(run.firstKey) + place);
        }
    }
    return Key::none;
}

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

std::vector<Input> poll(sf::Window& window)
{
    std::vector<Input> inputs;
#if SFML_VERSION_MAJOR >= 3
    while (const std::optional<sf::Event> event = window.pollEvent()) {
        if (const auto* const press = event->getIf<sf::Event::KeyPressed>()) {
            inputs.push_back({Input::Kind::pressed, toKey(press->code)});
        } else if (const auto* const release = event->getIf<sf::Event::KeyReleased>()) {
            inputs.push_back({Input::Kind::released, toKey(release->code)});
        } else if (event->is<sf::Event::FocusLost>()) {
            inputs.push_back({Input::Kind::focusLost});
        } else if (event->is<sf::Event::FocusGained>()) {
            inputs.push_back({Input::Kind::focusGained});
        } else if (event->is<sf::Event::Resized>()) {
            inputs.push_back({Input::Kind::resized});
        } else if (event->is<sf::Event::Closed>()) {
            inputs.push_back({Input::Kind::closed});
        }
    }
#else
    for (sf::Event event{}; window.pollEvent(event);) {
        if (event.type == sf::Event::KeyPressed) {
            inputs.push_back({Input::Kind::pressed, toKey(event.key.code)});
        } else if (event.type == sf::Event::KeyReleased) {
            inputs.push_back({Input::Kind::released, toKey(event.key.code)});
        } else if (event.type == sf::Event::LostFocus) {
            inputs.push_back({Input::Kind::focusLost});
        } else if (event.type == sf::Event::GainedFocus) {
            inputs.push_back({Input::Kind::focusGained});
        } else if (event.type == sf::Event::Resized) {
            inputs.push_back({Input::Kind::resized});
        } else if (event.type == sf::Event::Closed) {
            inputs.push_back({Input::Kind::closed});
        }
    }
#endif
    return inputs;
}

} // namespace

// A gamepad can be read whichever window has the focus, so we have to ask.
std::vector<Input> Controls::inputsTo(sf::Window& window)
{
    std::vector<Input> inputs = poll(window);
    for (const Input input : gamepads.update(padStates())) {
        if (window.hasFocus()) {
            inputs.push_back(input);
        }
    }
    return inputs;
}

bool Controls::listenTo(sf::Window& window)
{
    for (const auto [kind, key] : inputsTo(window)) {
        if (kind == Input::Kind::closed || (kind == Input::Kind::pressed && key == Key::escape)) {
            return false;
        }
        if (kind == Input::Kind::pressed) {
            keyboard.press(key);
        } else if (kind == Input::Kind::released) {
            keyboard.release(key);
        } else if (kind == Input::Kind::focusLost) {
            keyboard.releaseAll();
        }
    }
    return true;
}
