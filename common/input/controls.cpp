#include "input/controls.hpp"

namespace hittest {

bool Controls::listenTo(sf::Window& window)
{
#if SFML_VERSION_MAJOR >= 3
    while (const std::optional<sf::Event> event = window.pollEvent()) {
        hear(*event);
    }
#else
    for (sf::Event event{}; window.pollEvent(event);) {
        hear(event);
    }
#endif
    readPads(window);
    return !isClosed;
}

// Keys that are let go in another window are never heard of, so losing the focus lets go of all.
void Controls::hear(const sf::Event& event)
{
#if SFML_VERSION_MAJOR >= 3
    const auto* const press = event.getIf<sf::Event::KeyPressed>();
    const auto* const release = event.getIf<sf::Event::KeyReleased>();
    const bool losesFocus = event.is<sf::Event::FocusLost>();
    const bool closes = event.is<sf::Event::Closed>();
#else
    const auto* const press = event.type == sf::Event::KeyPressed ? &event.key : nullptr;
    const auto* const release = event.type == sf::Event::KeyReleased ? &event.key : nullptr;
    const bool losesFocus = event.type == sf::Event::LostFocus;
    const bool closes = event.type == sf::Event::Closed;
#endif
    if (press != nullptr) {
        held.press(keysOfEvent(*press));
    } else if (release != nullptr) {
        held.release(keysOfEvent(*release));
    } else if (losesFocus) {
        held = {};
    }
    isClosed = isClosed || closes || (press != nullptr && press->code == sf::Keyboard::Key::Escape);
}

// A pad's main button is Up. SFML can read a pad whichever window has the focus, and we must not.
void Controls::readPads(const sf::Window& window)
{
    const PadKeys pads = gamepads.read(padStates(), twoPlayers);
    const Keys now = window.hasFocus() ? pads.keys.with({.up = pads.button}) : Keys{};
    held.press(now.without(onPads));
    held.release(onPads.without(now));
    onPads = now;
}

} // namespace hittest
