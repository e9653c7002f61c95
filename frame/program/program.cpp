#include "program/program.hpp"

#include "play/library.hpp"
#include "play/plan.hpp"
#include "play/settings.hpp"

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

} // namespace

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
