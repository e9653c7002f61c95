// The pieces that menus and panels are drawn from.
#pragma once

#include "widgets/pointer.hpp"

namespace hittest_frame {

// Menus and panels are laid out on this page, which is scaled to fit the window.
constexpr Rect page{0, 0, 1280, 720};

// A canvas in the page's coordinates that reaches the window's edges, whatever their shape.
Canvas pageOn(const Canvas& window);

// Cuts a strip off the top, or off the left side, of the room that remains.
Rect takeRow(Rect& room, float height);
Rect takeColumn(Rect& room, float width);

void drawCard(Canvas& canvas, Rect place, Colour colour);

// Dims what is there, draws a card with a heading in the middle, and returns the room inside it. A
// click beside the card calls `back`.
Rect openCard(Canvas& canvas, Pointer& pointer, const std::string& heading, Vec2 room,
              Colour colour, const Action& back);

// One line of text, made smaller if it would not fit.
void drawFitted(Canvas& canvas, const std::string& words, Rect place, float size, Colour colour,
                Align align = Align::centre);

// Text broken into lines, made smaller if it would not fit.
void drawParagraph(Canvas& canvas, const std::string& words, Rect place, float size, Colour colour);

// A line of text on a rounded label. Returns the label's place.
Rect drawLabel(Canvas& canvas, const std::string& words, Vec2 at, float size, Colour letters,
               Colour paper, Align align = Align::centre);

// Makes a label that has just been drawn into a button, with a ring while it is pointed at.
void makeButton(Canvas& canvas, Pointer& pointer, Rect place, const Action& click);

// A button that fills its place. It is lit while what it switches is on.
void drawButton(Canvas& canvas, Pointer& pointer, const Item& item, Rect place, bool lit = false);

// A level bar, with its handle a share of the way along. Dragging it calls `slide` with a new
// share. In all else it is like the spot of the row that it is in.
void drawSlider(Canvas& canvas, Pointer& pointer, Segment bar, float share, Colour colour, Spot row,
                const std::function<void(float)>& slide);

} // namespace hittest_frame
