#include "app/level_menu.hpp"

#include "app/library.hpp"
#include "app/plan.hpp"
#include "app/widgets.hpp"
#include "level/tiled.hpp"

#include <algorithm>
#include <stdexcept>

LevelMenu::LevelMenu(const Game& played, const Path& current)
    : game(&played), files(levelFiles(played))
{
    for (const Path& file : files) {
        menu.items.push_back({Command::openLevel, readTitle(file)});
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
        const bool solved = std::filesystem::exists(solution);
        demo = Stage{begin(*game, solved ? planOf(*game, solution) : Plan{selectedLevel(), {}})};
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
    Speaker silent(game->about.name);
    for (int due = clock.ticksDue(elapsed, demo->attempt.level().pace); due > 0; --due) {
        tick(*demo, demo->attempt.scriptLeft() ? std::nullopt : std::optional(Keys{}), silent);
    }
    animate(*demo, toSeconds(elapsed));
    const float secondsToAdmire = 2;
    if (demo->secondsOver > secondsToAdmire) {
        startDemo();
    }
}

void LevelMenu::draw(Canvas& canvas) const
{
    canvas.fill(canvas.area(), palette::ink);
    canvas.picture("icon", {{104, 96}, {96, 96}});
    canvas.text("HITTEST", {172, 62}, 20, palette::yellow, Align::left);
    canvas.text(game->about.title, {170, 108}, 58, palette::white, Align::left);
    drawMenu(canvas, menu, {56, 184, 416, 632});
    canvas.text("Up and Down choose. Enter plays.", {56, 668}, 20, palette::mist, Align::left);

    const Rect screen{464, 184, 1224, 611.5F};
    if (!demo) {
        drawCard(canvas, screen, palette::night);
        drawParagraph(canvas, fault, grown(screen, -32), 24, palette::white);
        return;
    }
    const Attempt& attempt = demo->attempt;
    drawCard(canvas, grown(screen, 7), palette::night);
    drawStage(*demo, canvas, screen);
    drawFitted(canvas, attempt.status().goal, {464, 120, 1224, 160}, 27, palette::white);
    drawFitted(canvas, controlsOf(attempt), {464, 648, 1224, 688}, 20, palette::mist);
}
