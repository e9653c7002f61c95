#include "screen/display.hpp"

#include <stdexcept>
#include <string>

#ifdef HITTEST_X11
#include <X11/Xlib.h>
#endif

hittest_frame::DisplayCheck::DisplayCheck()
{
#ifdef HITTEST_X11
    Display* const display = XOpenDisplay(nullptr);
    if (display == nullptr) {
        throw std::runtime_error("There is no display to open a window on; start the game from a "
                                 "desktop, or use --headless.");
    }
    connection.reset(display, XCloseDisplay);
    for (const std::string name : {"GLX", "RANDR"}) {
        if (int unused = 0;
            XQueryExtension(display, name.c_str(), &unused, &unused, &unused) == 0) {
            throw std::runtime_error(
                "This display has no " + name +
                " extension; turn that on in its X server, or use --headless.");
        }
    }
    quoteIsFour = XKeysymToKeycode(display, '\'') == XKeysymToKeycode(display, '4');
#endif
}
