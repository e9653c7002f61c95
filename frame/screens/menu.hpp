// Screens that are a list of commands. Up, Down and the wheel move. Right, Enter, Space and a click
// choose.
#pragma once

#include "app/app.hpp"

namespace hittest_frame {

constexpr float menuRowHeight = 50;

class Menu : public Screen {
public:
    using Screen::Screen;

    void handle(Input input) override;
    void press(Key key) override;

    std::vector<Command> items;

protected:
    virtual void select(std::size_t row) { selected = row; }
    virtual void scroll(int rows);

    // A card closes first.
    virtual void choose();

    Spot spotOf(std::size_t row, Rect place);

    // As many items as fit, starting with `first`.
    void drawRows(Canvas& canvas, std::size_t first, Rect place);

    std::size_t selected = 0;
};

// Esc closes it. So do Left and a right click, unless an item has Left as its key.
class MenuCard : public Menu {
public:
    MenuCard(App& app, std::string title, std::vector<Command> commands);

    void press(Key key) override;
    void draw(Canvas& canvas) override { drawCard(canvas); }

protected:
    Rect drawCard(Canvas& canvas); // gives the place of its last column

private:
    void goBack();

    std::string heading;
};

} // namespace hittest_frame
