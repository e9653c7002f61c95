// What the mouse does. Most clicks stand for a key, so it can do nothing that the keys cannot.

#include "app/app.hpp"

#include <utility>

namespace hittest_frame {

void App::point()
{
    pointerSeconds = 1.5F;
    const std::optional<Spot> spot = held ? held : pointer.spot();
    if (!spot) {
        return;
    }
    if (spot->kind == Spot::Kind::field && board) {
        board->point(pointer.within(*spot));
    } else if (held) {
        slide(*held);
    } else if (spot->kind == Spot::Kind::row || spot->kind == Spot::Kind::slider) {
        select(spot->row);
    }
}

void App::click(Key button)
{
    letGo(button);
    mouseAims = true;
    const std::optional<Spot> spot = pointer.spot();
    if (spot && spot->kind == Spot::Kind::field && board) {
        held = spot;
        board->grab(pointer.within(*spot), button == Key::rightClick);
    } else if (aim()) {
        const Key arrow = button == Key::click ? Key::up : Key::down;
        keyboard.press(deafSeconds > 0 ? Key::none : arrow);
        keyboard.release(arrow);
    } else if (button == Key::rightClick) {
        press(openPanel == Panel::knobs ? Key::none : Key::rightClick);
    } else if (spot && spot->kind == Spot::Kind::row) {
        select(spot->row);
        // A run of clicks that wins a level must not go on to choose from its result.
        if (openPanel != Panel::knobs && !(openPanel == Panel::result && deafSeconds > 0)) {
            press(Key::enter);
            pointer.forgetSpots();
        }
    } else if (spot && spot->kind != Spot::Kind::field) {
        held = spot;
        slide(*spot);
        press(spot->key);
    }
}

void App::letGo(Key button)
{
    if (button != Key::click && button != Key::rightClick) {
        return;
    }
    if (const std::optional<Spot> spot = std::exchange(held, std::nullopt)) {
        release(spot->kind == Spot::Kind::field ? button : spot->key);
        if (spot->kind == Spot::Kind::slider && openPanel == Panel::menu) {
            saveVolume();
        }
    }
}

void App::wheel(float notches)
{
    wheelTurn += notches;
    const float whole = std::trunc(wheelTurn);
    wheelTurn -= whole;
    const std::optional<Spot> spot = pointer.spot();
    const bool inRow = spot && (spot->kind == Spot::Kind::row || spot->kind == Spot::Kind::slider);
    const int rows = -static_cast<int>(whole);
    if (whole == 0) {
        return;
    }
    if (openPanel == Panel::menu && spot && spot->kind == Spot::Kind::slider) {
        select(spot->row);
        press(whole > 0 ? Key::right : Key::left);
    } else if (openPanel == Panel::menu || openPanel == Panel::result) {
        select(std::clamp(static_cast<int>(menu.selected) + rows, 0,
                          static_cast<int>(menu.items.size()) - 1));
    } else if (openPanel == Panel::knobs && inRow) {
        knobs.turn(whole, *session);
    } else if (board && spot && spot->kind == Spot::Kind::field) {
        board->wheel(whole);
    } else if (board && openPanel == Panel::none) {
        press(digitKey(std::clamp(static_cast<int>(board->method()) + rows + 1, 1, 9)));
    } else if (levelMenu && openPanel == Panel::none) {
        levelMenu->wheel(rows);
    } else if (aim()) {
        click(Key::rightClick);
    }
}

void App::select(std::size_t row)
{
    if (openPanel == Panel::knobs) {
        knobs.select(row);
    } else if (openPanel != Panel::none) {
        menu.selected = row;
    } else if (levelMenu) {
        levelMenu->select(row);
    }
}

void App::slide(const Spot& spot)
{
    const Vec2 share = nearestPoint(Rect{0, 0, 1, 1}, pointer.within(spot));
    if (spot.kind == Spot::Kind::scrollBar && levelMenu) {
        levelMenu->scrollTo(share.y);
    } else if (spot.kind == Spot::Kind::slider && openPanel == Panel::knobs) {
        knobs.slide(spot.row, share.x, *session);
    } else if (spot.kind == Spot::Kind::slider) {
        setVolume(share.x);
    }
}

// Whole pixels, so that a replay can say exactly where.
std::optional<Vec2> App::aim() const
{
    const std::optional<Spot> spot = pointer.spot();
    if (!mouseAims || !session || isBehindPanel() || !attempt()->status().aiming || !spot ||
        spot->kind != Spot::Kind::field) {
        return std::nullopt;
    }
    return snapped(pointer.within(*spot));
}

} // namespace hittest_frame
