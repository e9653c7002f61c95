#include "widgets/command.hpp"

namespace hittest_frame {

std::string nameOf(Key key)
{
    if (key >= Key::f1 && key <= Key::f12) {
        return "F" + std::to_string(static_cast<int>(key) - static_cast<int>(Key::f1) + 1);
    }
    switch (key) {
    case Key::left: return "Left";
    case Key::right: return "›"; // to another menu
    case Key::space: return "Space";
    case Key::enter: return "Enter";
    case Key::escape: return "Esc";
    case Key::tab: return "Tab";
    case Key::backspace: return "Backspace";
    case Key::minus: return "Minus";
    default: return key >= Key::digit0 ? std::to_string(digitOf(key)) : "";
    }
}

} // namespace hittest_frame
