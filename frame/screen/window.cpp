#include "screen/window.hpp"

#include "input/gamepad.hpp"
#include "screen/display.hpp"
#include "screen/painter.hpp"
#include "screen/sfml.hpp"

#include <SFML/Graphics.hpp>

#include <algorithm>
#include <optional>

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

// On a small screen the window shrinks to leave room for its title bar.
sf::Vector2u windowedSize(sf::Vector2u desktop)
{
    const float room = std::min(static_cast<float>(desktop.x) / usualWindowSize.x,
                                static_cast<float>(desktop.y) / usualWindowSize.y);
    const Vec2 size = usualWindowSize * (room < 1 ? 0.95F * room : 1);
    return sf::Vector2u(sf::Vector2f(size.x, size.y));
}

#if SFML_VERSION_MAJOR >= 3

void create(sf::RenderWindow& window, const std::string& title, bool fullScreen)
{
    const sf::VideoMode desktop = sf::VideoMode::getDesktopMode();
    window.create(fullScreen ? desktop : sf::VideoMode(windowedSize(desktop.size)), title,
                  fullScreen ? sf::State::Fullscreen : sf::State::Windowed);
}

void setIcon(sf::RenderWindow& window, const sf::Image& icon) { window.setIcon(icon); }

std::vector<Input> poll(sf::RenderWindow& window)
{
    std::vector<Input> inputs;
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
    return inputs;
}

#else

void create(sf::RenderWindow& window, const std::string& title, bool fullScreen)
{
    const sf::VideoMode desktop = sf::VideoMode::getDesktopMode();
    const sf::Vector2u size = windowedSize({desktop.width, desktop.height});
    window.create(fullScreen ? desktop : sf::VideoMode(size.x, size.y), title,
                  fullScreen ? sf::Style::Fullscreen : sf::Style::Default);
}

void setIcon(sf::RenderWindow& window, const sf::Image& icon)
{
    window.setIcon(icon.getSize().x, icon.getSize().y, icon.getPixelsPtr());
}

std::vector<Input> poll(sf::RenderWindow& window)
{
    std::vector<Input> inputs;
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
    return inputs;
}

#endif

} // namespace

struct Window::State {
    State(const std::string& game, std::string title)
        : program("hittest-" + game), title(std::move(title)), painter(game)
    {
    }

    DisplayCheck display; // must come before anything of SFML's
    std::string program;
    std::string title;
    sf::RenderWindow window;
    Painter painter;
    Gamepads gamepads;
};

Window::Window(const std::string& game, const std::string& title)
{
    silenceSfml();
    state = std::make_unique<State>(game, title);
}

Window::~Window() = default;

void Window::open(bool fullScreen)
{
    // On X11 the first title becomes the window's class, by which the desktop matches the window
    // to its entry in the applications menu.
    sf::RenderWindow& window = state->window;
    create(window, state->program, fullScreen);
    window.setTitle(sf::String::fromUtf8(state->title.begin(), state->title.end()));
    window.setVerticalSyncEnabled(true);
    window.setKeyRepeatEnabled(false);
    window.setMouseCursorVisible(!fullScreen);
    if (const std::shared_ptr<const Image>& icon = state->painter.picture("icon")) {
        setIcon(window, toSfml(*icon));
    }
}

// A gamepad can be read whichever window has the focus, so we have to ask.
std::vector<Input> Window::inputs()
{
    std::vector<Input> inputs = poll(state->window);
    for (const Input input : state->gamepads.update(padStates())) {
        if (state->window.hasFocus()) {
            inputs.push_back(input);
        }
    }
    return inputs;
}

void Window::show(const Drawing& drawing)
{
    state->painter.paint(state->window, drawing);
    state->window.display();
}

Image Window::photograph(const Drawing& drawing)
{
    const sf::Vector2f size(state->window.getSize());
    return state->painter.photograph(
        state->window.isOpen() ? Vec2{size.x, size.y} : usualWindowSize, drawing);
}
