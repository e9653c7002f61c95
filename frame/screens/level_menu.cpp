#include "screens/level_menu.hpp"

#include "level/properties.hpp"
#include "level/tiled.hpp"
#include "play/library.hpp"
#include "play/plan.hpp"
#include "screen/image.hpp"

#include <algorithm>
#include <cmath>
#include <stdexcept>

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
std::size_t modeOf(const std::vector<Mode>& modes, const std::vector<Setting>& settings)
{
    std::size_t found = 0;
    for (std::size_t mode = 1; mode < modes.size(); ++mode) {
        for (const Setting& setting : settings) {
            const Setting whole{
                setting.name, std::to_string(std::lround(toNumber(setting.value).value_or(0))), ""};
            if (setting.name == modes[mode].settings.front().name &&
                !holds(modes.front().settings, whole)) {
                found = mode;
            }
        }
    }
    return found;
}

} // namespace

LevelMenu::LevelMenu(const Game& played, const Path& current, std::vector<Setting> settings)
    : game(&played), files(allLevels(played)), wanted(std::move(settings))
{
    for (const Path& file : files) {
        entries.push_back(propertiesOf(file));
        menu.items.push_back({Command::openLevel, entries.back().title});
    }
    if (played.board) {
        menu.items.push_back({Command::board, "The board"});
    }
    menu.items.push_back({Command::help, "Help", "F1"});
    menu.items.push_back({Command::quit, "Quit"});

    previewed = std::find(files.begin(), files.end(), current) - files.begin();
    if (previewed == files.size()) {
        previewed = files.size() > 1 && files.front().stem() == "00-classic" ? 1 : 0;
    }
    select(previewed);
    startDemo();
}

void LevelMenu::startDemo()
{
    std::vector<Setting> inForce = entries[previewed].settings;
    for (const Setting& setting : wanted) {
        overrule(inForce, setting);
    }
    mode = modeOf(game->about.modes, inForce);
    demo.reset();
    try {
        const Path solution = solutionFile(selectedLevel());
        const bool solved = isShipped(*game, selectedLevel()) && std::filesystem::exists(solution);
        demo = Stage{begin(*game, solved ? planOf(*game, solution) : Plan{selectedLevel(), {}})};
        camera = playersShare();
    } catch (const std::runtime_error& error) {
        fault = error.what();
    }
}

std::optional<Command> LevelMenu::press(Key key)
{
    const std::size_t modes = game->about.modes.size();
    if (modes > 0 &&
        (key == Key::left || key == Key::tab || (digitOf(key) > 0 && digitOf(key) <= modes))) {
        mode = digitOf(key) > 0 ? digitOf(key) - 1 : (mode + 1) % modes;
        wanted = game->about.modes[mode].settings;
        return Command::mode;
    }
    const std::optional<Command> chosen = navigate(menu, key);
    select(menu.selected);
    return chosen;
}

void LevelMenu::select(std::size_t row)
{
    menu.selected = row;
    firstRow = std::clamp(firstRow, std::max(row + 1, levelRowsShown) - levelRowsShown, row);
    if (row < files.size() && row != previewed) {
        previewed = row;
        startDemo();
    }
}

void LevelMenu::wheel(int rows)
{
    const auto count = static_cast<int>(menu.items.size());
    if (menu.items.size() > levelRowsShown) {
        const float middle =
            static_cast<float>(static_cast<int>(firstRow) + rows) + levelRowsShown / 2.0F;
        scrollTo(middle / static_cast<float>(count));
    } else {
        select(std::clamp(static_cast<int>(menu.selected) + rows, 0, count - 1));
    }
}

// The share is of the whole list, and comes to the middle of what is shown.
void LevelMenu::scrollTo(float share)
{
    const auto count = static_cast<float>(menu.items.size());
    firstRow = std::lround(
        std::clamp(share * count - levelRowsShown / 2.0F, 0.0F, count - levelRowsShown));
    select(std::clamp(menu.selected, firstRow, firstRow + levelRowsShown - 1));
}

void LevelMenu::advance(Duration elapsed)
{
    if (!demo) {
        return;
    }
    Speaker silent;
    for (int due = clock.ticksDue(elapsed, demo->attempt.level().pace); due > 0; --due) {
        tick(*demo, demo->attempt.scriptLeft() ? std::nullopt : std::optional(Keys{}), silent);
    }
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
