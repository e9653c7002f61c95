// The first screen: a list of the levels with their medals and bests, in front of the selected
// one, which plays itself. It is always at the bottom of the stack.
#pragma once

#include "screens/menu.hpp"

namespace hittest_frame {

constexpr std::size_t levelRowsShown = 11;

// What can be shown of a level only by loading it. These are made one in a frame, so that the menu
// opens at once.
struct Preview {
    std::shared_ptr<const Image> picture{}; // null until it is made, or if the level is broken
    std::vector<std::string> bestKeys{};
    Score::Unit unit = Score::Unit::seconds;
    bool isBroken = false;
    bool isUpToDate = false;
};

class LevelMenu : public Menu {
public:
    explicit LevelMenu(App& app);

    // Reads the list of levels. It starts on `current` if that is in the
    // list, and otherwise on the first real level.
    void show(const Path& current);

    void handle(Input input) override;
    void press(Key key) override;
    void advance(Duration elapsed) override;
    Needs needs() const override { return {.frames = hasFocus && !app.isPaused(*this)}; }

    std::size_t chosenMode() const { return mode; }

    void draw(Canvas& canvas) override; // level_menu_view.cpp

private:
    void select(std::size_t row) override;
    void scroll(int rows) override;
    void scrollTo(float share);
    void chooseMode(std::size_t chosen);
    void startDemo();
    float playersShare() const;
    void drawModes(Canvas& canvas, Rect clear);

    std::vector<Path> files;    // each has an item, and then come a few more
    std::vector<Level> entries; // only the titles and medals of those files
    std::size_t firstRow = 0;   // that is shown
    std::size_t previewed = 0;
    std::size_t mode = 0;
    std::map<Path, Preview> previews;
    std::size_t previewsDue = 0;
    std::optional<Stage> demo;
    float camera = 0;  // follows the demo's player, from 0 at the level's left to 1 at its right
    std::string fault; // why there is no demo
    TickClock clock;
    bool hasBegun = false;
    bool hasFocus = true;
};

} // namespace hittest_frame
