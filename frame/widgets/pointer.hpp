// The mouse. As a screen is drawn, each part of it that the mouse can work says where it is and
// what it does. So a screen is laid out once, and a click cannot disagree with the picture.
#pragma once

#include "screen/canvas.hpp"
#include "widgets/command.hpp"

namespace hittest_frame {

// One that does nothing still covers those under it.
struct Spot {
    Rect place; // on the page
    Action click{};
    Action hover{};
    std::function<void(Vec2)> drag{}; // is told where on the page, from the click until the drop
    Action drop{};
    std::function<void(float)> wheel{};
    std::optional<Rect> field{}; // the part of a level or a board that it shows
};

class Pointer {
public:
    // Call this first in each drawing.
    void beginPage(const Canvas& page, bool shown);

    // A later spot covers an earlier one. Answers whether the pointer is over it, and can be seen.
    bool add(const Spot& spot);
    Spot addField(Rect content, Rect place); // shown as Canvas::fitted() shows it

    // The screen has changed, so nothing can be clicked until it is drawn again.
    void forgetSpots();

    // Answers true if a spot has used the input up. It rounds the wheel's turn to whole notches.
    bool handle(Input& input);
    void advance(float seconds) { secondsInUse -= seconds; }

    bool isInUse() const { return secondsInUse > 0; } // lately, and since any key
    bool isInSight() const { return pixel && isShown; }
    bool aims() const { return isAiming; } // it has been used since Left or Right was

    // Where it is in the field that it is over, or in this one even if it has left it.
    std::optional<Vec2> inField() const;
    Vec2 within(const Spot& field) const;

private:
    void letGo();
    Vec2 onPage() const;
    Spot spot() const; // that it is over, or one that does nothing

    std::optional<Vec2> pixel; // in the window
    Vec2 corner;               // of the window, on the page
    float zoom = 1;
    bool isShown = true;
    bool isAiming = false;
    float secondsInUse = 0;
    float wheelTurn = 0; // less than a notch, as a touchpad gives
    std::vector<Spot> spots;
    Spot held;
};

} // namespace hittest_frame
