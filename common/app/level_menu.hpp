// The first screen: a list of the levels, beside a preview in which the selected one plays itself.
#pragma once

#include "app/menu.hpp"
#include "app/pace.hpp"
#include "app/stage.hpp"

class LevelMenu {
public:
    // Starts on `current` if that is in the list, and otherwise on the first real level.
    LevelMenu(const Game& played, const Path& current);

    std::optional<Command> press(Key key);
    void advance(Duration elapsed);
    void draw(Canvas& canvas) const;

    const Path& selectedLevel() const { return files.at(previewed); }
    const Attempt* preview() const { return demo ? &demo->attempt : nullptr; }

private:
    void startDemo();

    const Game* game;
    std::vector<Path> files;
    Menu menu; // an item for each file, and then a few more
    std::size_t previewed = 0;
    std::optional<Stage> demo;
    std::string fault; // why there is no demo
    TickClock clock;
};
