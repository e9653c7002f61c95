#include "screens/cards.hpp"

#include "widgets/widgets.hpp"

namespace hittest_frame {

void Card::press(Key key)
{
    if (key != Key::none && key != Key::click) {
        app.close(*this);
    }
}

Rect Card::drawFrame(Canvas& canvas, const std::string& heading, Vec2 room, Colour colour)
{
    const Action close = [this] { app.close(*this); };
    const Rect inside = openCard(canvas, app.pointer, heading, room, colour, close);
    drawButton(canvas, app.pointer, {"Enter: carry on", close},
               rectAround({centreOf(inside).x, inside.bottom - 12}, {220, 38}));
    return inside;
}

void ErrorCard::draw(Canvas& canvas)
{
    Rect room = drawFrame(canvas, "That did not work", {860, 230}, palette::orange);
    drawParagraph(canvas, message, takeRow(room, 196), 24, palette::white);
}

void CopiedCard::draw(Canvas& canvas)
{
    Rect room = drawFrame(canvas, "Here is your own copy", {860, 230}, palette::green);
    const Rect slip = takeRow(room, 96);
    canvas.fill(rounded(slip, 12), palette::night);
    drawParagraph(canvas, file, grown(slip, -14), 24, palette::yellow);
    takeRow(room, 16);
    drawFitted(canvas, "Open it in the Tiled map editor, and change whatever you like.",
               takeRow(room, 36), 24, palette::white);
    drawFitted(canvas, "After each save, press F5 here to play it.", takeRow(room, 36), 24,
               palette::white);
}

} // namespace hittest_frame
