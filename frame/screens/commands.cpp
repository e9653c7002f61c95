#include "screens/commands.hpp"

#include <algorithm>

namespace hittest_frame {

namespace {

void toggleSound(App& app)
{
    app.speaker.setMuted(!app.speaker.muted());
    app.notice = {app.speaker.muted() ? "Sound off" : "Sound on"};
    app.progress.save([&](Saved& saved) { saved.muted = app.speaker.muted(); });
}

void toggleFullScreen(App& app)
{
    app.options.fullScreen = !app.options.fullScreen;
    app.progress.save([&](Saved& saved) { saved.fullScreen = app.options.fullScreen; });
}

void toggleTheme(App& app, bool isSeen)
{
    app.options.light = !app.options.light;
    if (!isSeen) {
        app.notice = {app.options.light ? "The X-ray and the board are now light"
                                        : "The X-ray and the board are now dark"};
    }
    app.progress.save([&](Saved& saved) { saved.light = app.options.light; });
}

Command commandFor(Key key, const std::vector<Command>& commands)
{
    const auto found = std::find_if(commands.begin(), commands.end(),
                                    [&](const Command& command) { return command.key == key; });
    return found == commands.end() ? Command{} : *found;
}

} // namespace

const std::vector<Command>& toolKeys()
{
    static const std::vector<Command> all{
        {"Next method", {}, Key::tab},
        {"Rewind", {}, Key::backspace},
        {"Help", {}, Key::f1},
        {"X-ray", {}, Key::f2},
        {"Knobs", {}, Key::f3},
        {"Show me the flaw", {}, Key::f4},
        {"Reload from disk", {}, Key::f5},
        {"Freeze or play", {}, Key::f6},
        {"One tick", {}, Key::f7},
        {"Slow motion", {}, Key::f8},
        {"Compare side by side", {}, Key::f9},
        {"Sound on or off", {}, Key::f10},
        {"Full screen", {}, Key::f11},
        {"Screenshot", {}, Key::f12},
        {"Light or dark X-ray", {}, Key::digit0},
    };
    return all;
}

Command tool(Key key, Action run)
{
    return {commandFor(key, toolKeys()).label, std::move(run), key};
}

Action actionFor(Key key, const std::vector<Command>& commands)
{
    return key == Key::none ? nullptr : commandFor(key, commands).run;
}

std::vector<Command> operator+(std::vector<Command> first, const std::vector<Command>& second)
{
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

std::vector<Command> windowCommands(App& app, bool showsTheme)
{
    return {tool(Key::f10, [&app] { toggleSound(app); }),
            tool(Key::f11, [&app] { toggleFullScreen(app); }),
            tool(Key::f12, [&app] { app.wantsScreenshot = true; }),
            tool(Key::digit0, [&app, showsTheme] { toggleTheme(app, showsTheme); })};
}

std::vector<Command> digitCommands(std::size_t count,
                                   const std::function<void(std::size_t)>& choose)
{
    const std::size_t digits = 9;
    std::vector<Command> commands;
    for (std::size_t i = 0; i < std::min(count, digits); ++i) {
        commands.push_back({"", [=] { choose(i); }, digitKey(i + 1)});
    }
    return commands;
}

} // namespace hittest_frame
