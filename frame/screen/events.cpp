#include "screen/events.hpp"

#include <SFML/Window/Event.hpp>

#include <map>

namespace hittest_frame {
namespace {

Input pointedAt(int x, int y)
{
    return {Input::Kind::pointed, Key::none, {static_cast<float>(x), static_cast<float>(y)}};
}

Key toKey(sf::Mouse::Button button)
{
    const Key other = button == sf::Mouse::Button::Right ? Key::rightClick : Key::none;
    return button == sf::Mouse::Button::Left ? Key::click : other;
}

// W, S, A and D go by their places. SFML 2.5 knows only letters, so there a French keyboard's Z and
// Q count too.
void markSecondPlayers(const auto& key, Input& input)
{
#if SFML_VERSION_MAJOR >= 3 || SFML_VERSION_MINOR >= 6
    using Scan = sf::Keyboard::Scancode;
    const std::map<Scan, Key> keys{
        {Scan::W, Key::w}, {Scan::S, Key::s}, {Scan::A, Key::a}, {Scan::D, Key::d}};
    const auto found = keys.find(key.scancode);
#else
    using enum sf::Keyboard::Key;
    const std::map<sf::Keyboard::Key, Key> keys{{W, Key::w}, {Z, Key::w}, {S, Key::s},
                                                {A, Key::a}, {Q, Key::a}, {D, Key::d}};
    const auto found = keys.find(key.code);
#endif
    input.key = found == keys.end() ? input.key : found->second;
}

// A letter comes straight after its key's press, and says better what the key means: with Num Lock
// on, the keypad's arrows are digits.
void type(char32_t letter, std::vector<Input>& inputs)
{
    if (inputs.empty()) {
        return;
    }
    Key& key = inputs.back().key;
    if (letter >= '0' && letter <= '9') {
        key = static_cast<Key>(static_cast<char32_t>(Key::digit0) + letter - '0');
    } else if (key == Key::none && (letter == '.' || letter == ',' || letter == '-')) {
        key = letter == '-' ? Key::minus : Key::point;
    }
}

} // namespace

void readEvent(const sf::Event& event, std::vector<Input>& inputs)
{
#if SFML_VERSION_MAJOR >= 3
    if (const auto* const down = event.getIf<sf::Event::KeyPressed>()) {
        markSecondPlayers(*down, inputs.back());
    } else if (const auto* const up = event.getIf<sf::Event::KeyReleased>()) {
        markSecondPlayers(*up, inputs.back());
    } else if (const auto* const text = event.getIf<sf::Event::TextEntered>()) {
        type(text->unicode, inputs);
    } else if (const auto* const move = event.getIf<sf::Event::MouseMoved>()) {
        inputs.push_back(pointedAt(move->position.x, move->position.y));
    } else if (const auto* const press = event.getIf<sf::Event::MouseButtonPressed>()) {
        inputs.push_back(pointedAt(press->position.x, press->position.y));
        inputs.push_back({Input::Kind::pressed, toKey(press->button)});
    } else if (const auto* const release = event.getIf<sf::Event::MouseButtonReleased>()) {
        inputs.push_back({Input::Kind::released, toKey(release->button)});
    } else if (const auto* const wheel = event.getIf<sf::Event::MouseWheelScrolled>()) {
        inputs.push_back({Input::Kind::wheeled, Key::none, {0, wheel->delta}});
    } else if (event.is<sf::Event::FocusGained>()) {
        inputs.push_back({Input::Kind::focusGained});
    } else if (event.is<sf::Event::Resized>()) {
        inputs.push_back({Input::Kind::resized});
    }
#else
    if (event.type == sf::Event::KeyPressed || event.type == sf::Event::KeyReleased) {
        markSecondPlayers(event.key, inputs.back());
    } else if (event.type == sf::Event::TextEntered) {
        type(event.text.unicode, inputs);
    } else if (event.type == sf::Event::MouseMoved) {
        inputs.push_back(pointedAt(event.mouseMove.x, event.mouseMove.y));
    } else if (event.type == sf::Event::MouseButtonPressed) {
        inputs.push_back(pointedAt(event.mouseButton.x, event.mouseButton.y));
        inputs.push_back({Input::Kind::pressed, toKey(event.mouseButton.button)});
    } else if (event.type == sf::Event::MouseButtonReleased) {
        inputs.push_back({Input::Kind::released, toKey(event.mouseButton.button)});
    } else if (event.type == sf::Event::MouseWheelScrolled) {
        inputs.push_back({Input::Kind::wheeled, Key::none, {0, event.mouseWheelScroll.delta}});
    } else if (event.type == sf::Event::GainedFocus) {
        inputs.push_back({Input::Kind::focusGained});
    } else if (event.type == sf::Event::Resized) {
        inputs.push_back({Input::Kind::resized});
    }
#endif
}

} // namespace hittest_frame
