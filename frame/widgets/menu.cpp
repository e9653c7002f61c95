#include "widgets/menu.hpp"

#include "widgets/widgets.hpp"

#include <algorithm>
#include <cmath>

namespace hittest_frame {

const std::vector<Tool>& tools()
{
    static const std::vector<Tool> all{
        {Command::nextMethod, Key::tab, "Tab", "Next method", true},
        {Command::rewind, Key::backspace, "Backspace", "Rewind", true},
        {Command::help, Key::f1, "F1", "Help", false},
        {Command::xray, Key::f2, "F2", "X-ray", true},
        {Command::knobs, Key::f3, "F3", "Knobs", true},
        {Command::showFlaw, Key::f4, "F4", "Show me the flaw", true},
        {Command::reload, Key::f5, "F5", "Reload from disk", false},
        {Command::freeze, Key::f6, "F6", "Freeze or play", true},
        {Command::oneTick, Key::f7, "F7", "One tick", true},
        {Command::slowMotion, Key::f8, "F8", "Slow motion", true},
        {Command::compare, Key::f9, "F9", "Compare side by side", true},
        {Command::mute, Key::f10, "F10", "Sound on or off", false},
        {Command::fullScreen, Key::f11, "F11", "Full screen", false},
        {Command::screenshot, Key::f12, "F12", "Screenshot", false},
        {Command::theme, Key::digit0, "0", "Light or dark X-ray", false},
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

Menu escapeMenu(bool inLevel, bool inScene, std::optional<bool> ghostIsOn)
{
    Menu menu{{{Command::close, "Carry on", "Esc"}}, 0, "Paused"};
    if (inLevel) {
        menu.items.push_back(inScene ? MenuItem{Command::leaveScene, "Back to my game"}
                                     : MenuItem{Command::retry, "Try again"});
        menu.items.push_back({Command::levels, "Choose a level"});
    }
    if (ghostIsOn) {
        menu.items.push_back({Command::ghost, *ghostIsOn ? "Hide the ghost" : "Show the ghost"});
    }
    menu.items.insert(menu.items.end(), {{Command::mute, "Volume", "", 1},
                                         {Command::fullScreen, "Full screen", "F11"},
                                         {Command::help, "Help", "F1"},
                                         {Command::teachingTools, "Teaching tools", "›"},
                                         {Command::quit, "Quit"}});
    return menu;
}

Menu toolsMenu(bool inLevel, bool hasBoard, bool onPicture)
{
    Menu menu{{}, 0, "Teaching tools"};
    if (hasBoard) {
        menu.items.push_back({Command::board, "The board"});
    }
    for (const auto& [command, key, keyName, label, needsLevel] : tools()) {
        const bool isPlayers = key == Key::f1 || key == Key::f10 || key == Key::f11;
        if (!isPlayers && (inLevel || !needsLevel)) {
            menu.items.push_back({command, label, keyName});
        }
    }
    if (onPicture) {
        menu.items.push_back({Command::swapPicture, "Swap solid and free", "Minus"});
    }
    menu.items.push_back({Command::copyLevel, "Copy this level to my folder"});
    menu.items.push_back({Command::pause, "Back", "Left"});
    return menu;
}

Menu boardMenu()
{
    return {{{Command::close, "Carry on"},
             {Command::mistakes, "Map of mistakes", "F4"},
             {Command::nextMethod, "Next method", "Tab"},
             {Command::theme, "Light or dark", "0"},
             {Command::resetBoard, "Start again", "F5"},
             {Command::help, "Help", "F1"},
             {Command::leaveBoard, "Leave the board"}},
            0,
            "The board"};
}

Menu resultMenu(bool offerNextLevel, bool byHand)
{
    Menu menu{{{Command::retry, "Try again"}}};
    if (offerNextLevel) {
        menu.items.push_back({Command::nextLevel, "Next level"});
        menu.selected = byHand ? 1 : 0;
    }
    menu.items.push_back({Command::levels, "Choose a level"});
    return menu;
}

void drawMenuRows(Canvas& canvas, Pointer& pointer, const Menu& menu, std::size_t first, Rect place)
{
    const std::size_t rows = std::lround(sizeOf(place).y / menuRowHeight);
    Rect row{place.left, place.top + 2, place.right, place.top + menuRowHeight - 2};
    for (std::size_t i = first; i < std::min(first + rows, menu.items.size()); ++i) {
        const MenuItem& item = menu.items[i];
        const bool selected = i == menu.selected;
        const float middle = centreOf(row).y;
        pointer.add({.kind = Spot::Kind::row, .place = grown(row, 2), .row = i});
        if (selected) {
            canvas.fill(rounded(row, 12), palette::yellow);
            const Vec2 tip{row.left + 30, middle};
            canvas.fill({tip, tip + Vec2{-13, 9}, tip + Vec2{-13, -9}}, palette::ink);
        }
        const float keyWidth = canvas.textWidth(item.keyName, 19);
        drawFitted(canvas, item.label,
                   {row.left + 44, row.top, row.right - keyWidth - 24, row.bottom}, 25,
                   selected ? palette::ink : palette::white, Align::left);
        canvas.text(item.keyName, {row.right - 16, middle}, 19,
                    selected ? palette::ink : palette::mist, Align::right);
        if (item.slider) {
            drawSlider(canvas, pointer, {{centreOf(row).x - 20, middle}, {row.right - 26, middle}},
                       *item.slider, i, selected ? palette::ink : palette::white);
        }
        row = shifted(row, {0, menuRowHeight});
    }
}

} // namespace hittest_frame
