// Everything that the user can ask for besides playing, and the menus that offer it.
#pragma once

#include "widgets/pointer.hpp"

#include <optional>
#include <string>
#include <vector>

namespace hittest_frame {

enum class Command {
    close, // whatever panel is open
    openLevel,
    nextLevel,
    retry,
    levels,
    help,
    pause,
    teachingTools,
    board,
    leaveBoard,
    mistakes,
    resetBoard,
    theme,
    mode,
    ghost,
    nextMethod,
    xray,
    knobs,
    showFlaw,
    leaveScene,
    freeze,
    oneTick,
    slowMotion,
    rewind,
    compare,
    reload,
    copyLevel,
    swapPicture,
    mute,
    fullScreen,
    screenshot,
    quit
};

// A command that has a key of its own. Each is also in a menu and in the help.
struct Tool {
    Command command;
    Key key;
    const char* keyName;
    const char* label;
    bool needsLevel;
};
const std::vector<Tool>& tools();

struct MenuItem {
    Command command = Command::close;
    std::string label;
    std::string keyName{};
    std::optional<float> slider{}; // from 0 to 1
};

struct Menu {
    std::vector<MenuItem> items;
    std::size_t selected = 0;
    std::string heading{};
};

// Up and Down move. Right, Enter and Space choose, and then the chosen command is returned.
std::optional<Command> navigate(Menu& menu, Key key);

// The few things that a player needs, and one level down, those for a teacher.
Menu escapeMenu(bool inLevel, bool inScene, std::optional<bool> ghostIsOn = {});
Menu toolsMenu(bool inLevel, bool hasBoard, bool onPicture);
Menu boardMenu();

// After a win by hand it starts on the next level, and otherwise on trying again.
Menu resultMenu(bool offerNextLevel, bool byHand);

constexpr float menuRowHeight = 50;

// As many of its items as fit, starting with `first`.
void drawMenuRows(Canvas& canvas, Pointer& pointer, const Menu& menu, std::size_t first,
                  Rect place);

} // namespace hittest_frame
