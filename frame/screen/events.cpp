#include "screen/events.hpp"

#include "input/controls.hpp"

namespace hittest_frame {
namespace {

using Kind = Input::Kind;

constexpr std::array steeringKeys{Key::up, Key::down, Key::left, Key::right, Key::w,
                                  Key::s,  Key::a,    Key::d,    Key::space};

// For keys that are in the same order in two lists.
Key keyAfter(Key first, int places) { return static_cast<Key>(static_cast<int>(first) + places); }

// The letter that a press types says better what the key means: with Num Lock on, the keypad's
// arrows are digits.
Key toKey(const auto& event, char32_t letter, bool quoteIsFour)
{
    if (letter >= '0' && letter <= '9') {
        return keyAfter(Key::digit0, static_cast<int>(letter - '0'));
    }
    for (const Key key : steeringKeys) {
        if (keysOfEvent(event) == keysOf(key)) {
            return key;
        }
    }
    using Code = sf::Keyboard::Key;
    const Code code = event.code;
    if (code >= Code::F1 && code <= Code::F12) {
        return keyAfter(Key::f1, static_cast<int>(code) - static_cast<int>(Code::F1));
    }
    if (code >= Code::Num0 && code <= Code::Num9) {
        return keyAfter(Key::digit0, static_cast<int>(code) - static_cast<int>(Code::Num0));
    }
#if SFML_VERSION_MAJOR >= 3 || SFML_VERSION_MINOR >= 6
    const Code quote = Code::Apostrophe;
#else
    const Code quote = Code::Quote;
#endif
    if (code == quote && quoteIsFour) {
        return Key::digit4;
    }
    switch (code) {
    case Code::Enter: return event.alt ? Key::f11 : Key::enter;
    case Code::Escape: return Key::escape;
    case Code::Tab: return Key::tab;
    case Code::Backspace: return Key::backspace;
    default: break;
    }
    if (letter == '.' || letter == ',') {
        return Key::point;
    }
    return letter == '-' ? Key::minus : Key::none;
}

Key toKey(sf::Mouse::Button button)
{
    const Key other = button == sf::Mouse::Button::Right ? Key::rightClick : Key::none;
    return button == sf::Mouse::Button::Left ? Key::click : other;
}

Input pointedAt(int x, int y)
{
    return {Kind::pointed, Key::none, {static_cast<float>(x), static_cast<float>(y)}};
}

// A press's letter comes in the event after it.
#if SFML_VERSION_MAJOR >= 3
std::vector<Input> decoded(const sf::Event& event, const sf::Event& next, bool quoteIsFour)
{
    if (const auto* const down = event.getIf<sf::Event::KeyPressed>()) {
        const auto* const text = next.getIf<sf::Event::TextEntered>();
        return {{Kind::pressed, toKey(*down, text == nullptr ? 0 : text->unicode, quoteIsFour)}};
    }
    if (const auto* const up = event.getIf<sf::Event::KeyReleased>()) {
        return {{Kind::released, toKey(*up, 0, quoteIsFour)}};
    }
    if (const auto* const move = event.getIf<sf::Event::MouseMoved>()) {
        return {pointedAt(move->position.x, move->position.y)};
    }
    if (const auto* const press = event.getIf<sf::Event::MouseButtonPressed>()) {
        return {pointedAt(press->position.x, press->position.y),
                {Kind::pressed, toKey(press->button)}};
    }
    if (const auto* const release = event.getIf<sf::Event::MouseButtonReleased>()) {
        return {{Kind::released, toKey(release->button)}};
    }
    if (const auto* const wheel = event.getIf<sf::Event::MouseWheelScrolled>()) {
        return {{Kind::wheeled, Key::none, {0, wheel->delta}}};
    }
    if (event.is<sf::Event::FocusGained>() || event.is<sf::Event::FocusLost>()) {
        return {{event.is<sf::Event::FocusGained>() ? Kind::focusGained : Kind::focusLost}};
    }
    if (event.is<sf::Event::Resized>() || event.is<sf::Event::Closed>()) {
        return {{event.is<sf::Event::Resized>() ? Kind::resized : Kind::closed}};
    }
    return {};
}
#else
std::vector<Input> decoded(const sf::Event& event, const sf::Event& next, bool quoteIsFour)
{
    const char32_t letter = next.type == sf::Event::TextEntered ? next.text.unicode : 0;
    switch (event.type) {
    case sf::Event::KeyPressed: return {{Kind::pressed, toKey(event.key, letter, quoteIsFour)}};
    case sf::Event::KeyReleased: return {{Kind::released, toKey(event.key, 0, quoteIsFour)}};
    case sf::Event::MouseMoved: return {pointedAt(event.mouseMove.x, event.mouseMove.y)};
    case sf::Event::MouseButtonPressed:
        return {pointedAt(event.mouseButton.x, event.mouseButton.y),
                {Kind::pressed, toKey(event.mouseButton.button)}};
    case sf::Event::MouseButtonReleased: return {{Kind::released, toKey(event.mouseButton.button)}};
    case sf::Event::MouseWheelScrolled:
        return {{Kind::wheeled, Key::none, {0, event.mouseWheelScroll.delta}}};
    case sf::Event::GainedFocus: return {{Kind::focusGained}};
    case sf::Event::LostFocus: return {{Kind::focusLost}};
    case sf::Event::Resized: return {{Kind::resized}};
    case sf::Event::Closed: return {{Kind::closed}};
    default: return {};
    }
}
#endif

bool isHeld(Key key, PadKeys pads)
{
    if (key == Key::button || key == Key::escape) {
        return key == Key::button ? pads.button : pads.start;
    }
    return !keysOf(key).without(pads.keys).any();
}

} // namespace

std::vector<Input> inputsTo(sf::Window& window, bool quoteIsFour)
{
    std::vector<sf::Event> events;
#if SFML_VERSION_MAJOR >= 3
    while (const std::optional<sf::Event> event = window.pollEvent()) {
        events.push_back(*event);
    }
#else
    for (sf::Event event{}; window.pollEvent(event);) {
        events.push_back(event);
    }
#endif
    std::vector<Input> inputs;
    for (std::size_t i = 0; i < events.size(); ++i) {
        const sf::Event& next = events[std::min(i + 1, events.size() - 1)];
        for (const Input input : decoded(events[i], next, quoteIsFour)) {
            inputs.push_back(input);
        }
    }
    return inputs;
}

std::vector<Input> inputsBetween(PadKeys before, PadKeys now)
{
    std::vector<Key> keys(steeringKeys.begin(), steeringKeys.end());
    keys.insert(keys.end(), {Key::button, Key::escape});
    std::vector<Input> inputs;
    for (const bool isDown : {false, true}) {
        for (const Key key : keys) {
            if (isHeld(key, now) == isDown && isHeld(key, before) != isDown) {
                inputs.push_back({isDown ? Kind::pressed : Kind::released, key});
            }
        }
    }
    return inputs;
}

} // namespace hittest_frame
