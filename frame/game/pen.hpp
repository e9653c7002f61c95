// What a game draws a mark of its own with.
#pragma once

#include "game/marks.hpp"
#include "screen/colour.hpp"

namespace hittest_frame {

constexpr Colour moverColour = palette::green; // of the board's moving shape

enum class Zoom { level, closeUp, board }; // the last two show single pixels

// Widths are in pixels of the page, and so are the same at any zoom.
struct Pen {
    virtual ~Pen() = default;
    virtual void stroke(const std::vector<Vec2>& points, Colour colour, float width) const = 0;
    virtual void dashes(const std::vector<Vec2>& points, Colour colour, float width) const = 0;
    virtual void outline(Polygon points, Ink ink) const = 0;
    virtual void label(const std::string& words, Vec2 at) const = 0;

    Rect area;      // that can be seen
    float size = 1; // of a pixel of the page, in the level
    Zoom zoom = Zoom::level;
};

} // namespace hittest_frame
