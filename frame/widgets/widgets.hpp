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

// One line of text, made smaller if it would not fit.
void drawFitted(Canvas& canvas, const std::string& words, Rect place, float size, Colour colour,
                Align align = Align::centre);

// Text broken into lines, made smaller if it would not fit.
void drawParagraph(Canvas& canvas, const std::string& words, Rect place, float size, Colour colour);

// A line of text on a rounded label. Returns the label's place.
Rect drawLabel(Canvas& canvas, const std::string& words, Vec2 at, float size, Colour letters,
               Colour paper, Align align = Align::centre);

// Makes a label that has just been drawn into a button for a key, with a ring while it is pointed
// at.
void makeButton(Canvas& canvas, Pointer& pointer, Rect place, Key key);

// A button that fills its place. It is lit while what it switches is on.
void drawButton(Canvas& canvas, Pointer& pointer, const std::string& words, Rect place, Key key,
                bool lit = false);

// A level bar for one row of a list, with its handle a share of the way along.
void drawSlider(Canvas& canvas, Pointer& pointer, Segment bar, float share, std::size_t row,
                Colour colour);

} // namespace hittest_frame
