#include "screens/menu.hpp"

#include "widgets/widgets.hpp"

#include <algorithm>
#include <cmath>

namespace hittest_frame {

void Menu::handle(Input input)
{
    if (input.kind == Input::Kind::wheeled) {
        scroll(-static_cast<int>(input.place.y));
    }
    Screen::handle(input);
}

void Menu::press(Key key)
{
    if (key == Key::up || key == Key::down) {
        select((selected + (key == Key::up ? items.size() - 1 : 1)) % items.size());
    } else if (key == Key::right || key == Key::space || isEnter(key)) {
        choose();
    }
}

void Menu::scroll(int rows)
{
    select(std::clamp(static_cast<int>(selected) + rows, 0, static_cast<int>(items.size()) - 1));
}

void Menu::choose()
{
    const Action run = items[selected].run;
    app.closeCard();
    if (run) {
        run();
    }
}

Spot Menu::spotOf(std::size_t row, Rect place)
{
    return {.place = place,
            .click =
                [this, row] {
                    select(row);
                    choose();
                },
            .hover = [this, row] { select(row); }};
}

void Menu::drawRows(Canvas& canvas, std::size_t first, Rect place)
{
    const std::size_t rows = std::lround(sizeOf(place).y / menuRowHeight);
    Rect row{place.left, place.top + 2, place.right, place.top + menuRowHeight - 2};
    for (std::size_t i = first; i < std::min(first + rows, items.size()); ++i) {
        const Item& item = items[i];
        const bool isSelected = i == selected;
        const float middle = centreOf(row).y;
        app.pointer.add(spotOf(i, grown(row, 2)));
        if (isSelected) {
            canvas.fill(rounded(row, 12), palette::yellow);
            const Vec2 tip{row.left + 30, middle};
            canvas.fill({tip, tip + Vec2{-13, 9}, tip + Vec2{-13, -9}}, palette::ink);
        }
        const float keyWidth = canvas.textWidth(item.keyName, 19);
        drawFitted(canvas, item.label,
                   {row.left + 44, row.top, row.right - keyWidth - 24, row.bottom}, 25,
                   isSelected ? palette::ink : palette::white, Align::left);
        canvas.text(item.keyName, {row.right - 16, middle}, 19,
                    isSelected ? palette::ink : palette::mist, Align::right);
        row = shifted(row, {0, menuRowHeight});
    }
}

MenuCard::MenuCard(App& app, std::string title, std::vector<Item> rows, const Action& back)
    : Menu(app, Layer::card, std::move(rows)), heading(std::move(title)),
      wayBack(back ? back : [this, &app] { app.close(*this); })
{
}

void MenuCard::press(Key key)
{
    if (key == Key::escape) {
        app.close(*this);
    } else if (key == Key::left || key == Key::rightClick) {
        wayBack();
    } else {
        Menu::press(key);
    }
}

// A long menu runs on into a second column.
void MenuCard::draw(Canvas& canvas)
{
    const std::size_t rows = items.size() > 10 ? (items.size() + 1) / 2 : items.size();
    const float width = 410;
    const float columns = items.size() > rows ? 2 : 1;
    Rect room = openCard(canvas, app.pointer, heading,
                         {width * columns, menuRowHeight * static_cast<float>(rows)},
                         palette::white, wayBack);
    for (std::size_t first = 0; first < items.size(); first += rows) {
        column = takeColumn(room, width);
        drawRows(canvas, first, column);
    }
}

} // namespace hittest_frame
