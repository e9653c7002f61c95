// The game's window: what the user does to it, and the pictures shown in it.
#pragma once

#include "screen/canvas.hpp"
#include "screen/image.hpp"
#include "screen/keyboard.hpp"
#include "system/module.hpp"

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
    void show(const Drawing& drawing);

    // The picture that show() would give.
    Image photograph(const Drawing& drawing);

private:
    struct State;
    std::unique_ptr<State> state;
};

} // namespace hittest_frame
