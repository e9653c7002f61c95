#include "screen/display.hpp"

#include <stdexcept>

#ifdef HITTEST_X11
#include <X11/Xlib.h>
#endif

hittest::DisplayCheck::DisplayCheck()
{
#ifdef HITTEST_X11
    Display* const display = XOpenDisplay(nullptr);
    if (display == nullptr) {
        throw std::runtime_error("There is no display to open a window on; start the game from a "
                                 "desktop, or use --headless.");
    }
    connection.reset(display, XCloseDisplay);
#endif
}
