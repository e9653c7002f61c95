// The first screen: a list of the levels with their medals and bests, in front of the selected
// one, which plays itself.
#pragma once

#include "saves/progress.hpp"
#include "stage/pace.hpp"
#include "stage/previews.hpp"
#include "stage/stage.hpp"
#include "widgets/menu.hpp"

namespace hittest_frame {

constexpr std::size_t levelRowsShown = 11;

class LevelMenu {
public:
    // Starts on `current` if that is in the list, and otherwise on the first real level. The
    // mode is the one that the settings ask for.
    LevelMenu(const Game& played, const Path& current, std::vector<Setting> settings);

    std::optional<Command> press(Key key);
    void select(std::size_t row);

    // A list that is all in sight cannot scroll, so there the wheel moves the selection.
    void wheel(int rows);
    void scrollTo(float share);

    void advance(Duration elapsed);

    std::size_t chosenMode() const { return mode; }
    const Path& selectedLevel() const { return files.at(previewed); }
    const Attempt* preview() const { return demo ? &demo->attempt : nullptr; }
    std::vector<Path> levelsShown() const;

    // level_menu_view.cpp
    void draw(Canvas& canvas, Pointer& pointer, const Previews& previews,
              const Progress& progress) const;

private:
    void startDemo();
    float playersShare() const;

    const Game* game;
    std::vector<Path> files;
    std::vector<Setting> wanted; // by the command line, or by the choice of a mode
    std::vector<Level> entries;  // only the titles and medals of those files
    Menu menu;                   // an item for each file, and then a few more
    std::size_t firstRow = 0;    // that is shown
    std::size_t previewed = 0;
    std::size_t mode = 0;
    std::optional<Stage> demo;
    float camera = 0;  // follows the demo's player, from 0 at the level's left to 1 at its right
    std::string fault; // why there is no demo
    TickClock clock;
};

} // namespace hittest_frame
