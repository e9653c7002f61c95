#include "screen/display.hpp"

#ifdef HITTEST_X11

#include <X11/Xlib.h>

#include <stdexcept>

DisplayCheck::DisplayCheck()
{
    Display* const display = XOpenDisplay(nullptr);
    if (display == nullptr) {
        throw std::runtime_error("There is no display to open a window on; start the game from a "
                                 "desktop, or use --headless.");
    }
    connection.reset(display, XCloseDisplay);
}

#else

DisplayCheck::DisplayCheck() = default;

#endif
