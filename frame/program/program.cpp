#include "program/program.hpp"

#include "play/library.hpp"
#include "screens/level_menu.hpp"
#include "screens/play_screen.hpp"
#include "system/places.hpp"

#include <algorithm>
#include <iostream>

namespace hittest_frame {
namespace {

void printArray(const char* key, std::vector<std::string> names)
{
    std::transform(names.begin(), names.end(), names.begin(), tomlString);
    std::cout << key << " = [" << listed(names, ", ") << "]\n";
}

void printLists(const Game& game)
{
    std::vector<std::string> levels;
    for (const Path& file : allLevels(game)) {
        const std::string name = toText(file.stem());
        if (std::find(levels.begin(), levels.end(), name) == levels.end()) {
            levels.push_back(name);
        }
    }
    printArray("levels", levels);
    printArray("methods", namesOf(game.methods));
    printArray("knobs", namesOf(game.knobs));
}

// A silent game loads no sounds, so without this its author would never hear of a missing one.
void checkSounds(App& app)
{
    try {
        for (const Effect& effect : app.game.about.effects) {
            if (!effect.sound.empty()) {
                findAsset(app.game.about.name, "sounds", effect.sound + ".wav");
            }
        }
    } catch (const std::runtime_error& missing) {
        app.warn(missing.what());
    }
}

} // namespace

void openFirstScreens(App& app)
{
    const Plan plan = makePlan(app.game, app.options);
    const auto menu = std::make_shared<LevelMenu>(app);
    app.open(menu);
    if (plan.level.empty()) {
        menu->show({});
    } else {
        play(app, plan);
    }
    if (app.options.board) {
        openBoard(app, app.options.mistakes);
    }
    checkSounds(app);
}

std::string finish(App& app)
{
    auto* const played = app.find<PlayScreen>();
    if (played == nullptr) {
        return app.recorder.report();
    }
    played->keep();
    app.warn(app.progress.takeNotice());
    const bool wantsReport = !(app.options.record + app.options.replay).empty();
    return wantsReport && app.recorder.report().empty() ? reportOf(played->attempt())
                                                        : app.recorder.report();
}

void run(const Game& game, const Options& options)
{
    if (options.list) {
        printLists(game);
    } else if (options.headless) {
        Attempt attempt = begin(game, makePlan(game, options));
        const std::string warning = attempt.warning();
        std::cerr << warning << (warning.empty() ? "" : "\n") << doubtAbout(attempt.level());
        attempt.finishScript();
        std::cout << reportOf(attempt);
    } else if (!options.screenshot.empty()) {
        saveScreenshot(game, options);
    } else {
        playInWindow(game, options);
    }
}

} // namespace hittest_frame
