#include "menus/level_menu.hpp"

#include "level/properties.hpp"
#include "level/tiled.hpp"
#include "play/library.hpp"
#include "play/plan.hpp"
#include "screen/image.hpp"

#include <algorithm>
#include <stdexcept>

namespace hittest {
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

} // namespace

LevelMenu::LevelMenu(const Game& played, const Path& current)
    : game(&played), files(allLevels(played))
{
    for (const Path& file : files) {
        entries.push_back(propertiesOf(file));
        menu.items.push_back({Command::openLevel, entries.back().title});
    }
    menu.items.push_back({Command::help, "Help", "F1"});
    menu.items.push_back({Command::quit, "Quit"});

    previewed = std::find(files.begin(), files.end(), current) - files.begin();
    if (previewed == files.size()) {
        previewed = files.size() > 1 && files.front().stem() == "00-classic" ? 1 : 0;
    }
    menu.selected = previewed;
    startDemo();
}

void LevelMenu::startDemo()
{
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
    const std::optional<Command> chosen = navigate(menu, key);
    if (menu.selected < files.size() && menu.selected != previewed) {
        previewed = menu.selected;
        startDemo();
    }
    return chosen;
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

std::size_t LevelMenu::firstRow() const
{
    return menu.selected < levelRowsShown ? 0 : menu.selected + 1 - levelRowsShown;
}

std::vector<Path> LevelMenu::levelsShown() const
{
    const auto at = [&](std::size_t row) {
        return files.begin() + std::ptrdiff_t(std::min(row, files.size()));
    };
    return {at(firstRow()), at(firstRow() + levelRowsShown)};
}

} // namespace hittest
