#include "screens/level_menu.hpp"

#include "level/properties.hpp"
#include "level/tiled.hpp"
#include "play/library.hpp"
#include "play/plan.hpp"
#include "screen/image.hpp"
#include "screens/board_screen.hpp"
#include "screens/commands.hpp"
#include "screens/esc_menu.hpp"
#include "screens/help_cards.hpp"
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

void LevelMenu::show(const Path& current)
{
    const std::vector<Path> found = allLevels(app.game);
    previewed = std::find(found.begin(), found.end(), current) - found.begin();
    if (previewed == found.size()) {
        previewed = found.size() > 1 && found.front().stem() == "00-classic" ? 1 : 0;
    }
    files = found;
    entries.clear();
    items.clear();
    for (const Path& file : files) {
        entries.push_back(propertiesOf(file));
        items.push_back({entries.back().title, [this, file] { playLevel(file); }});
    }
    if (app.game.board) {
        items.push_back(boardCommand(app));
    }
    items.push_back(tool(Key::f1, actionFor(Key::f1, commands())));
    items.push_back({"Quit", [this] { app.wantsToQuit = true; }});

    firstRow = 0;
    hasFocus = true;
    select(previewed);
    startDemo();
    previews.renew();
    app.pointer.forgetSpots();
    app.closeAbove(*this);
}

void LevelMenu::playLevel(const Path& file)
{
    play(app, file);
    demo.reset(); // its pictures take a lot of memory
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
        demo = Stage{begin(game, solved ? planOf(game, solution) : Plan{file, {}})};
        camera = playersShare();
    } catch (const std::runtime_error& error) {
        fault = error.what();
    }
}

std::vector<Command> LevelMenu::commands()
{
    const Action help = [this] {
        app.open(std::make_shared<HelpCard>(app, demo ? &demo->attempt : nullptr, commands()));
    };
    // Beginning an attempt refuses a level that is broken.
    const auto original = [this] { return begin(app.game, {files[previewed], {}}).level(); };
    return std::vector{tool(Key::f1, help), tool(Key::f5, [this] { show(files[previewed]); }),
                       copyCommand(app, original, [this](const Path& copy) { playLevel(copy); })} +
           windowCommands(app, false);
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
        app.open(std::make_shared<EscMenu>(app, std::vector<Command>(), commands()));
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
    previewsDue = std::exchange(hasBegun, true) ? 1 : 0; // so that the menu opens at once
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

std::vector<Path> LevelMenu::levelsShown() const
{
    const auto at = [&](std::size_t row) {
        return files.begin() + std::ptrdiff_t(std::min(row, files.size()));
    };
    return {at(firstRow), at(firstRow + levelRowsShown)};
}

} // namespace hittest_frame
