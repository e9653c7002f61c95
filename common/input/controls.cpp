#include "input/controls.hpp"

#include <SFML/Window.hpp>

#include <map>

namespace hittest {
namespace {

using Kind = Input::Kind;

// The keypad gives arrows.
Key toKey(sf::Keyboard::Key code, bool alt, bool quoteIsFour)
{
    using enum sf::Keyboard::Key;
    const auto quote =
        static_cast<decltype(code)>(static_cast<int>(Period) + 1); // SFML 3 renamed it
    // clang-format off
    const std::map<sf::Keyboard::Key, Key> named{
        {Up, Key::up}, {Down, Key::down}, {Left, Key::left}, {Right, Key::right},
        {Numpad8, Key::up}, {Numpad2, Key::down}, {Numpad4, Key::left}, {Numpad6, Key::right},
        {Space, Key::space}, {Escape, Key::escape}, {Tab, Key::tab}, {Backspace, Key::backspace},
        {Enter, alt ? Key::f11 : Key::enter}, {quote, quoteIsFour ? Key::digit4 : Key::none}};
    // clang-format on
    const int number = static_cast<int>(code);
    if (code >= F1 && code <= F12) {
        return static_cast<Key>(static_cast<int>(Key::f1) + number - static_cast<int>(F1));
    }
    if (code >= Num0 && code <= Num9) {
        return static_cast<Key>(static_cast<int>(Key::digit0) + number - static_cast<int>(Num0));
    }
    return named.contains(code) ? named.at(code) : Key::none;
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

} // namespace

std::vector<Input> Controls::inputsTo(sf::Window& window, ReadEvent readOther)
{
    std::vector<Input> inputs;
#if SFML_VERSION_MAJOR >= 3
    while (const std::optional<sf::Event> event = window.pollEvent()) {
        if (const auto* const press = event->getIf<sf::Event::KeyPressed>()) {
            inputs.push_back({Kind::pressed, toKey(press->code, press->alt, quoteIsFour)});
        } else if (const auto* const release = event->getIf<sf::Event::KeyReleased>()) {
            inputs.push_back({Kind::released, toKey(release->code, false, false)});
        } else if (event->is<sf::Event::FocusLost>() || event->is<sf::Event::Closed>()) {
            inputs.push_back({event->is<sf::Event::Closed>() ? Kind::closed : Kind::focusLost});
        }
        if (readOther != nullptr) {
            readOther(*event, inputs);
        }
    }
#else
    for (sf::Event event{}; window.pollEvent(event);) {
        if (event.type == sf::Event::KeyPressed) {
            inputs.push_back({Kind::pressed, toKey(event.key.code, event.key.alt, quoteIsFour)});
        } else if (event.type == sf::Event::KeyReleased) {
            inputs.push_back({Kind::released, toKey(event.key.code, false, false)});
        } else if (event.type == sf::Event::LostFocus || event.type == sf::Event::Closed) {
            inputs.push_back({event.type == sf::Event::Closed ? Kind::closed : Kind::focusLost});
        }
        if (readOther != nullptr) {
            readOther(event, inputs);
        }
    }
#endif
    for (const Input input : gamepads.update(padStates())) {
        if (window.hasFocus()) { // a gamepad can be read whichever window has it
            inputs.push_back(input);
        }
    }
    return inputs;
}

bool Controls::listenTo(sf::Window& window)
{
    for (const auto [kind, key, place] : inputsTo(window)) {
        if (kind == Kind::closed || (kind == Kind::pressed && key == Key::escape)) {
            return false;
        }
        if (kind == Kind::pressed) {
            keyboard.press(key);
        } else if (kind == Kind::released) {
            keyboard.release(key);
        } else if (kind == Kind::focusLost) {
            keyboard.releaseAll();
        }
    }
    return true;
}

} // namespace hittest
