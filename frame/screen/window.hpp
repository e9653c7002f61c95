// The game's window: what the user does to it, and the pictures shown in it.
#pragma once

#include "screen/canvas.hpp"
#include "screen/image.hpp"
#include "screen/keyboard.hpp"
#include "system/module.hpp"

#include <chrono>
#include <memory>
#include <vector>

namespace hittest_frame {

constexpr Vec2 usualWindowSize{1280, 720};

class Window {
public:
    // Nothing appears on the screen until open().
    Window(const std::string& game, const std::string& title);
    ~Window();

    // Opens the window, or switches it to or from full screen.
    void open(bool fullScreen);

    // What has happened since the last call. With two players, the last gamepad is the second's.
    std::vector<Input> inputs(bool twoPlayers = false);

    void showPointer(bool shown);

    // It waits for the monitor, unless the system has said that it cannot.
    void show(const Drawing& drawing);
    bool canWaitForMonitor() const;

    // The picture that show() would give.
    Image photograph(const Drawing& drawing);

private:
    struct State;
    std::unique_ptr<State> state;
};

// On Windows the standard library's sleep goes in steps of 15.6 ms, and SFML's does not.
void sleepFor(std::chrono::nanoseconds time);

} // namespace hittest_frame
