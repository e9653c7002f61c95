// What the user can ask for besides playing. Each screen says what it does for those that it
// offers.
#pragma once

#include "screen/keyboard.hpp"

#include <functional>
#include <string>

namespace hittest_frame {

struct Command {
    const char* label;
    Key key = Key::none; // which works under a card too
    const char* keyName = "";
    bool closesCard = true; // which would hide what it does
};

namespace command {
inline constexpr Command nextMethod{"Next method", Key::tab, "Tab"};
inline constexpr Command rewind{"Rewind", Key::backspace, "Backspace"};
inline constexpr Command help{"Help", Key::f1, "F1"};
inline constexpr Command xray{"X-ray", Key::f2, "F2"};
inline constexpr Command knobs{"Knobs", Key::f3, "F3"};
inline constexpr Command showFlaw{"Show me the flaw", Key::f4, "F4"};
inline constexpr Command mistakes{"Map of mistakes", Key::f4, "F4"};
inline constexpr Command reload{"Reload from disk", Key::f5, "F5"};
inline constexpr Command resetBoard{"Start again", Key::f5, "F5"};
inline constexpr Command freeze{"Freeze or play", Key::f6, "F6"};
inline constexpr Command oneTick{"One tick", Key::f7, "F7"};
inline constexpr Command slowMotion{"Slow motion", Key::f8, "F8"};
inline constexpr Command compare{"Compare side by side", Key::f9, "F9"};
inline constexpr Command mute{"Sound on or off", Key::f10, "F10", false};
inline constexpr Command fullScreen{"Full screen", Key::f11, "F11", false};
inline constexpr Command screenshot{"Screenshot", Key::f12, "F12", false};
inline constexpr Command theme{"Light or dark X-ray", Key::digit0, "0", false};
inline constexpr Command swapPicture{"Swap solid and free", Key::minus, "Minus"};
inline constexpr Command retry{"Try again"};
inline constexpr Command leaveScene{"Back to my game"};
inline constexpr Command nextLevel{"Next level"};
inline constexpr Command levels{"Choose a level"};
inline constexpr Command copyLevel{"Copy this level to my folder"};
} // namespace command

using Action = std::function<void()>;

// What a row of a menu, or a button, says and does.
struct Item {
    std::string label;
    Action run{};
    std::string keyName{};
};

} // namespace hittest_frame
