#include "screen/window.hpp"

#include "screen/display.hpp"
#include "screen/events.hpp"
#include "screen/painter.hpp"

#include <SFML/Graphics.hpp>

#include <algorithm>
#include <sstream>
#include <utility>

namespace hittest_frame {
namespace {

// The window shrinks to leave room for its title bar and a taskbar, and grows on a large screen.
sf::Vector2u windowedSize(sf::Vector2u desktop)
{
    const float room = std::min(static_cast<float>(desktop.x) / usualWindowSize.x,
                                static_cast<float>(desktop.y) / usualWindowSize.y);
    const Vec2 size = usualWindowSize * std::clamp(1.0F, 0.6F * room, 0.8F * room);
    return sf::Vector2u(sf::Vector2f(size.x, size.y));
}

// SFML tells of a failure only in its log, and only once.
bool waitForMonitor(sf::Window& window)
{
    std::stringbuf log;
    std::streambuf* const usual = sf::err().rdbuf(&log);
    window.setVerticalSyncEnabled(true);
    sf::err().rdbuf(usual);
    return log.str().empty();
}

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
    PadKeys onPads;
    bool pointerShown = true;
    bool canWait = true;
};

Window::Window(const std::string& game, const std::string& title)
{
    sf::err().rdbuf(nullptr); // its log would add lines to our one-sentence errors
    state = std::make_unique<State>(game, title);
}

Window::~Window() = default;

void Window::open(bool fullScreen)
{
    // On X11 the first title becomes the window's class, by which the desktop matches the window
    // to its entry in the applications menu.
    sf::RenderWindow& window = state->window;
    const sf::VideoMode desktop = sf::VideoMode::getDesktopMode();
#if SFML_VERSION_MAJOR >= 3
    window.create(fullScreen ? desktop : sf::VideoMode(windowedSize(desktop.size)), state->program,
                  fullScreen ? sf::State::Fullscreen : sf::State::Windowed);
#else
    const sf::Vector2u size = windowedSize({desktop.width, desktop.height});
    window.create(fullScreen ? desktop : sf::VideoMode(size.x, size.y), state->program,
                  fullScreen ? sf::Style::Fullscreen : sf::Style::Default);
#endif
    window.setTitle(sf::String::fromUtf8(state->title.begin(), state->title.end()));
    state->canWait = waitForMonitor(window) && state->canWait;
    window.setKeyRepeatEnabled(false);
    window.setMouseCursorVisible(state->pointerShown);
    if (const std::shared_ptr<const Image>& icon = state->painter.picture("icon")) {
        const auto* const bytes = reinterpret_cast<const std::uint8_t*>(icon->pixels.data());
#if SFML_VERSION_MAJOR >= 3
        window.setIcon(sf::Vector2u(icon->width, icon->height), bytes);
#else
        window.setIcon(icon->width, icon->height, bytes);
#endif
    }
}

std::vector<Input> Window::inputs(bool twoPlayers)
{
    std::vector<Input> inputs = inputsTo(state->window, state->display.quoteIsFour);
    const PadKeys now = state->gamepads.read(padStates(), twoPlayers);
    for (const Input input : inputsBetween(std::exchange(state->onPads, now), now)) {
        if (state->window.hasFocus()) { // a gamepad can be read whichever window has it
            inputs.push_back(input);
        }
    }
    return inputs;
}

void Window::showPointer(bool shown)
{
    if (std::exchange(state->pointerShown, shown) != shown) {
        state->window.setMouseCursorVisible(shown);
    }
}

void Window::show(const Drawing& drawing)
{
    state->painter.paint(state->window, drawing);
    state->window.display();
}

bool Window::canWaitForMonitor() const { return state->canWait; }

Image Window::photograph(const Drawing& drawing)
{
    const sf::Vector2f size(state->window.getSize());
    return state->painter.photograph(
        state->window.isOpen() ? Vec2{size.x, size.y} : usualWindowSize, drawing);
}

void sleepFor(std::chrono::nanoseconds time)
{
    sf::sleep(
        sf::microseconds(std::chrono::duration_cast<std::chrono::microseconds>(time).count()));
}

} // namespace hittest_frame
