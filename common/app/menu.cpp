#include "app/menu.hpp"

const std::vector<Tool>& tools()
{
    static const std::vector<Tool> all{
        {Command::help, Key::f1, "F1", "Help", false},
        {Command::reload, Key::f5, "F5", "Reload the level", true},
        {Command::mute, Key::f10, "F10", "Sound on or off", false},
        {Command::fullScreen, Key::f11, "F11", "Full screen", false},
        {Command::screenshot, Key::f12, "F12", "Screenshot", false},
    };
    return all;
}

std::optional<Command> navigate(Menu& menu, Key key)
{
    const std::size_t count = menu.items.size();
    if (key == Key::up) {
        menu.selected = (menu.selected + count - 1) % count;
    } else if (key == Key::down) {
        menu.selected = (menu.selected + 1) % count;
    } else if (key == Key::right || key == Key::enter || key == Key::space) {
        return menu.items[menu.selected].command;
    }
    return std::nullopt;
}

Menu escapeMenu(bool inLevel)
{
    Menu menu{{{Command::close, "Carry on", "Esc"}}};
    if (inLevel) {
        menu.items.push_back({Command::retry, "Try again"});
        menu.items.push_back({Command::levels, "Choose a level"});
    }
    for (const Tool& tool : tools()) {
        if (inLevel || !tool.needsLevel) {
            menu.items.push_back({tool.command, tool.label, tool.keyName});
        }
    }
    menu.items.push_back({Command::quit, "Quit"});
    return menu;
}

Menu resultMenu(bool offerNextLevel)
{
    Menu menu{{{Command::retry, "Try again"}}};
    if (offerNextLevel) {
        menu.items.push_back({Command::nextLevel, "Next level"});
    }
    menu.items.push_back({Command::levels, "Choose a level"});
    return menu;
}
