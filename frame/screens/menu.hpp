// Screens that are a list of items. Up, Down and the wheel move. Right, Enter, Space and a click
// choose.
#pragma once

#include "screens/screens.hpp"

namespace hittest_frame {

constexpr float menuRowHeight = 50;

class Menu : public Screen {
public:
    Menu(App& app, Layer layer, std::vector<Item> rows = {})
        : Screen(app, layer), items(std::move(rows))
    {
    }

    void handle(Input input) override;
    void press(Key key) override;

    std::vector<Item> items;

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

// Esc closes it. So do Left and a right click, unless there is a way `back`.
class MenuCard : public Menu {
public:
    MenuCard(App& app, std::string title, std::vector<Item> rows, const Action& back = {});

    void press(Key key) override;
    void draw(Canvas& canvas) override;

protected:
    Rect column; // the last that was drawn

private:
    std::string heading;
    Action wayBack;
};

} // namespace hittest_frame
