// The mouse. As a screen is drawn, each part of it that the mouse can work says where it is. So a
// screen is laid out once, and a click cannot disagree with the picture.
#pragma once

#include "screen/canvas.hpp"
#include "screen/keyboard.hpp"
#include "system/module.hpp"

namespace hittest_frame {

// From 1 to 9, or 0 for any other key.
inline std::size_t digitOf(Key key)
{
    return std::max(static_cast<int>(key) - static_cast<int>(Key::digit0), 0);
}

inline Key digitKey(std::size_t digit)
{
    return static_cast<Key>(static_cast<std::size_t>(Key::digit0) + digit);
}

struct Spot {
    enum class Kind {
        button,    // stands for `key`
        row,       // of the list that has the arrows
        slider,    // in that row
        scrollBar, // of that list
        field,     // a level, or the board's sheet
    };
    Kind kind = Kind::button;
    Rect place; // on the page
    Key key = Key::none;
    std::size_t row = 0;
    Rect content{0, 0, 1, 1}; // what `place` shows, in coordinates of its own
};

class Pointer {
public:
    // Call this first in each drawing.
    void beginPage(const Canvas& page);

    // A later spot covers an earlier one. Answers whether the pointer is over it, and can be seen.
    bool add(const Spot& spot);
    void addField(Rect content, Rect place); // shown as Canvas::fitted() shows it

    // The screen has changed, so nothing can be clicked until it is drawn again.
    void forgetSpots() { spots.clear(); }

    std::optional<Spot> spot() const;

    // Where the pointer is in a spot's own coordinates, even if it has left the spot.
    Vec2 within(const Spot& spot) const;

    std::optional<Vec2> pixel; // in the window
    bool isShown = true;

private:
    Vec2 onPage() const;

    Vec2 corner; // of the window, on the page
    float zoom = 1;
    std::vector<Spot> spots;
};

} // namespace hittest_frame
