#include "screens/esc_menu.hpp"

#include "screens/board_screen.hpp"
#include "screens/commands.hpp"
#include "widgets/widgets.hpp"

#include <algorithm>
#include <cmath>

namespace hittest_frame {

namespace {

// Those with a tool's key come first, in the order of the help.
std::vector<Command> teachingTools(App& app, const std::vector<Command>& offered,
                                   std::optional<std::size_t> method)
{
    std::vector<Command> tools;
    if (app.game.board) {
        tools.push_back(boardCommand(app, method));
    }
    for (const Command& listed : toolKeys()) {
        const bool isPlayers =
            listed.key == Key::f1 || listed.key == Key::f10 || listed.key == Key::f11;
        if (const Action run = actionFor(listed.key, offered); run && !isPlayers) {
            tools.push_back(tool(listed.key, run));
        }
    }
    for (const Command& command : offered) {
        if (tool(command.key, {}).label.empty()) {
            tools.push_back(command);
        }
    }
    return tools;
}

} // namespace

EscMenu::EscMenu(App& app, const std::vector<Command>& own, const std::vector<Command>& offered,
                 std::optional<std::size_t> method)
    : MenuCard(app, "Paused", std::vector<Command>{{"Carry on", {}, Key::escape}} + own),
      volumeRow(items.size())
{
    const Action back = [=, &app] {
        app.open(std::make_shared<EscMenu>(app, own, offered, method));
    };
    const std::vector<Command> tools =
        teachingTools(app, offered, method) + std::vector<Command>{{"Back", back, Key::left}};
    const Action openTools = [tools, &app] {
        app.open(std::make_shared<MenuCard>(app, "Teaching tools", tools));
    };
    items.insert(items.end(), {
                                  {"Volume", actionFor(Key::f10, offered)},
                                  tool(Key::f11, actionFor(Key::f11, offered)),
                                  tool(Key::f1, actionFor(Key::f1, offered)),
                                  {"Teaching tools", openTools, Key::right},
                                  {"Quit", [&app] { app.wantsToQuit = true; }},
                              });
}

void EscMenu::press(Key key)
{
    if (selected == volumeRow && (key == Key::left || key == Key::right)) {
        turnVolume(key == Key::left ? -1 : 1);
    } else {
        MenuCard::press(key);
    }
}

void EscMenu::choose()
{
    if (selected == volumeRow) {
        items[selected].run(); // and the menu stays, to show it
    } else {
        MenuCard::choose();
    }
}

void EscMenu::setVolume(float share)
{
    app.speaker.loudness = std::clamp(std::round(20 * share) / 20, 0.0F, 1.0F);
    if (app.speaker.muted() && app.speaker.loudness > 0) {
        app.speaker.setMuted(false);
    }
}

// A sound is played, as nothing else can be heard behind the menu.
void EscMenu::saveVolume()
{
    app.progress.save([&](Saved& saved) {
        saved.volume = static_cast<int>(std::lround(100 * app.speaker.loudness));
        saved.muted = app.speaker.muted();
    });
    app.speaker.play("tick");
}

void EscMenu::turnVolume(int steps)
{
    setVolume(volume() + 0.1F * static_cast<float>(steps));
    saveVolume();
}

void EscMenu::draw(Canvas& canvas)
{
    Rect column = drawCard(canvas);
    takeRow(column, menuRowHeight * static_cast<float>(volumeRow));
    const Rect row = takeRow(column, menuRowHeight);
    Spot spot = spotOf(volumeRow, row);
    spot.drop = [this] { saveVolume(); };
    spot.wheel = [this](int notches) { turnVolume(notches); };
    drawSlider(canvas, app.pointer,
               {centreOf(row) - Vec2{20, 0}, {row.right - 26, centreOf(row).y}}, volume(),
               selected == volumeRow ? palette::ink : palette::white, spot,
               [this](float share) { setVolume(share); });
}

} // namespace hittest_frame
