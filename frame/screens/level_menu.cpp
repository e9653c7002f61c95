#include "screens/level_menu.hpp"

#include "level/properties.hpp"
#include "level/tiled.hpp"
#include "play/library.hpp"
#include "screen/image.hpp"
#include "screens/play_screen.hpp"

#include <algorithm>
#include <cmath>
#include <stdexcept>
#include <utility>

namespace hittest_frame {
namespace {

// A picture, or a broken map, goes by the name of its file.
Level propertiesOf(const Path& file)
{
    try {
        return isPicture(file) ? levelNamedAfter(file) : readProperties(file);
    } catch (const std::runtime_error&) {
        return levelNamedAfter(file);
    }
}

// A mode is on if the knob that it names first is off its usual value.
std::size_t modeOf(const Game& game, const Settings& settings)
{
    const std::vector<Mode>& modes = game.about.modes;
    std::size_t found = 0;
    for (std::size_t mode = 1; mode < modes.size(); ++mode) {
        const std::size_t knob = parsed(game, {modes[mode].settings.front()}).knobs.begin()->first;
        const float usual = parsed(game, modes.front().settings).knobs.at(knob);
        if (settings.knobs.contains(knob) && std::round(settings.knobs.at(knob)) != usual) {
            found = mode;
        }
    }
    return found;
}

} // namespace

LevelMenu::LevelMenu(App& app) : Menu(app, Layer::whole)
{
    offer(command::help, [this, &app] { openHelp(app, demo ? &demo->attempt : nullptr); });
    offer(command::copyLevel, [this, &app] { playACopy(app, files[previewed]); });
    offer(command::reload, [this] { show(toPath(entries[previewed].file)); });
}

void LevelMenu::show(const Path& current)
{
    files = allLevels(app.game);
    previewed = std::find(files.begin(), files.end(), current) - files.begin();
    if (previewed == files.size()) {
        previewed = files.size() > 1 && files.front().stem() == "00-classic" ? 1 : 0;
    }
    entries.clear();
    items.clear();
    for (const Path& file : files) {
        entries.push_back(propertiesOf(file));
        items.push_back({entries.back().title, [this, file] {
                             play(app, {file, app.options.seed, app.options.settings});
                             demo.reset(); // its pictures take a lot of memory
                         }});
        previews[file].isUpToDate = false; // the old one is shown until there is a new
    }
    if (app.game.board) {
        items.push_back({"The board", [this] { openBoard(app); }});
    }
    items.push_back({command::help.label, offered.at(&command::help), command::help.keyName});
    items.push_back({"Quit", [this] { app.wantsToQuit = true; }});

    firstRow = 0;
    hasFocus = true;
    select(previewed);
    startDemo();
    app.pointer.forgetSpots();
}

void LevelMenu::startDemo()
{
    const Game& game = app.game;
    const Path& file = files[previewed];
    mode = modeOf(game, app.options.settings);
    demo.reset();
    try {
        mode = modeOf(game, parsed(game, entries[previewed].settings).with(app.options.settings));
        const Path solution = solutionFile(file);
        const bool solved = isShipped(game, file) && std::filesystem::exists(solution);
        demo = Stage{begin(game, solved ? planOf(game, solution) : Plan{file})};
        camera = playersShare();
    } catch (const std::runtime_error& error) {
        fault = error.what();
    }
}

void LevelMenu::handle(Input input)
{
    if (input.kind == Input::Kind::focusLost) {
        hasFocus = !hasBegun; // with no window manager, a window seems to lose it as it opens
    } else if (input.kind == Input::Kind::focusGained || input.kind == Input::Kind::pressed) {
        hasFocus = true;
    }
    Menu::handle(input);
}

void LevelMenu::press(Key key)
{
    const std::size_t modes = app.game.about.modes.size();
    if (key == Key::escape) {
        openEscMenu(app);
    } else if (modes > 0 && (key == Key::left || key == Key::tab)) {
        chooseMode((mode + 1) % modes);
    } else if (digitOf(key) > 0 && digitOf(key) <= modes) {
        chooseMode(digitOf(key) - 1);
    } else {
        Menu::press(key);
    }
}

void LevelMenu::chooseMode(std::size_t chosen)
{
    mode = chosen;
    app.options.settings =
        app.options.settings.with(parsed(app.game, app.game.about.modes.at(mode).settings));
}

void LevelMenu::select(std::size_t row)
{
    selected = row;
    firstRow = std::clamp(firstRow, std::max(row + 1, levelRowsShown) - levelRowsShown, row);
    if (row < files.size() && row != previewed) {
        previewed = row;
        startDemo();
    }
}

// A list that is all in sight cannot scroll, so there the wheel moves the selection.
void LevelMenu::scroll(int rows)
{
    const auto count = static_cast<int>(items.size());
    if (items.size() > levelRowsShown) {
        const float middle =
            static_cast<float>(static_cast<int>(firstRow) + rows) + levelRowsShown / 2.0F;
        scrollTo(middle / static_cast<float>(count));
    } else {
        Menu::scroll(rows);
    }
}

// The share is of the whole list, and comes to the middle of what is shown.
void LevelMenu::scrollTo(float share)
{
    const auto count = static_cast<float>(items.size());
    firstRow = std::lround(
        std::clamp(share * count - levelRowsShown / 2.0F, 0.0F, count - levelRowsShown));
    select(std::clamp(selected, firstRow, firstRow + levelRowsShown - 1));
}

void LevelMenu::advance(Duration elapsed)
{
    const std::size_t usual = std::exchange(hasBegun, true) ? 1 : 0;
    previewsDue = app.options.screenshot.empty() ? usual : levelRowsShown;
    if (!demo || !needs().frames) {
        return;
    }
    Speaker silent;
    for (int due = clock.ticksDue(elapsed, demo->attempt.level().pace); due > 0; --due) {
        tick(*demo, demo->attempt.scriptLeft() ? std::nullopt : std::optional(Keys{}), silent);
    }
    demo->share = clock.share();
    animate(*demo, toSeconds(elapsed));
    const float easing = 1.6F; // per second
    camera += (playersShare() - camera) * std::min(easing * toSeconds(elapsed), 1.0F);
    const float secondsToAdmire = 2;
    if (demo->secondsOver > secondsToAdmire) {
        startDemo();
    }
}

float LevelMenu::playersShare() const
{
    const float share = demo->attempt.status().position.x / demo->attempt.level().area.right;
    return std::clamp(1.5F * share - 0.25F, 0.0F, 1.0F);
}

} // namespace hittest_frame
