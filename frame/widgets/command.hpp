// Something that the user can ask for. A key, a menu's item and a button each carry one.
#pragma once

#include "screen/keyboard.hpp"

#include <functional>
#include <string>

namespace hittest_frame {

using Action = std::function<void()>;

struct Command {
    std::string label;
    Action run{};
    Key key = Key::none; // which is named beside it
};

// As it is written on the screen, or "" for one that no command has.
std::string nameOf(Key key);

} // namespace hittest_frame
