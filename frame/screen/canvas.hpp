// What a game draws on. It works in the level's coordinates, whatever the size of the window.
// Later drawing covers earlier drawing.
#pragma once

#include "bridge/align.hpp"
#include "collision/shapes.hpp"
#include "screen/colour.hpp"
#include "screen/outlines.hpp"
#include "system/module.hpp"

#include <concepts>
#include <functional>
#include <memory>
#include <string>

class Canvas;

namespace hittest_frame {
struct Image;
class Painter;
using Drawing = std::function<void(Canvas&)>;

// A Circle, Capsule, Box or Rect. It must be named as one, since numbers in bare braces would fit
// them all.
template <class T>
concept Outlined = std::same_as<T, Circle> || std::same_as<T, Capsule> || std::same_as<T, Box> ||
    std::same_as<T, Rect>;
} // namespace hittest_frame

class Canvas {
public:
    // A canvas over the whole window, measured in its pixels.
    explicit Canvas(hittest_frame::Painter& painter);

    // A canvas that shows `content` as large as fits in `place` on this one, with its proportions
    // kept. Whatever is drawn outside `content` is cut off.
    Canvas fitted(Rect content, Rect place) const;

    // The same canvas, but all that is drawn on it is dim, as under the X-ray.
    Canvas dimmed() const;

    // The same canvas, but labels on it give way to these things, which are on the canvas `world`.
    Canvas watching(const std::vector<Circle>& things, const Canvas& world) const;

    // The canvas to draw a label on, here. The nearer such a thing is, the more shows through it.
    Canvas givingWayAt(Rect place) const;

    // The same canvas in the light theme, or not. There the palette's dark and light change places.
    Canvas themed(bool wantLight) const;
    bool isLight() const { return light; }

    // Draws on a separate sheet of this many pixels, and gives the picture.
    hittest_frame::Image photograph(Vec2 size, const hittest_frame::Drawing& drawing) const;

    // All that can be seen, in this canvas's coordinates.
    Rect area() const;

    // Pixels of the window for each unit of this canvas.
    float zoom() const { return scale; }

    // Covers all of this canvas with a colour.
    void clear(Colour colour);

    void fill(const Polygon& shape, Colour colour);
    void fill(Rect rect, Colour colour);
    void fill(hittest_frame::Outlined auto shape, Colour colour) { fill(outlineOf(shape), colour); }

    void outline(const Polygon& shape, Colour colour, float width = 2);
    void outline(hittest_frame::Outlined auto shape, Colour colour, float width = 2)
    {
        outline(outlineOf(shape), colour, width);
    }
    void line(const std::vector<Vec2>& points, Colour colour, float width = 2);
    void line(Vec2 from, Vec2 to, Colour colour, float width = 2)
    {
        line({from, to}, colour, width);
    }
    void dottedLine(Segment segment, Colour colour, float width);

    // Many small circles of about one size. The picture is of one that is half as wide as it is.
    void dots(std::vector<Circle> circles, Colour colour, const std::string& name = "dot");

    // The soft shadow of a shape that stands `height` above the ground.
    void shadow(const Polygon& shape, float height);
    void shadow(hittest_frame::Outlined auto shape, float height)
    {
        shadow(outlineOf(shape), height);
    }

    // Draws pictures/<name>.png from the game's assets. White parts take the colour of the tint.
    // A negative width mirrors it.
    void picture(const std::string& name, Box place, Colour tint = palette::white);
    void picture(const std::shared_ptr<const hittest_frame::Image>& image, Box place,
                 Colour tint = palette::white);

    // For a drawing that never changes, and covers all of `place`. Once it has been shown twice at
    // one size, it is put in `kept`, which is far quicker to show.
    void still(Rect place, const hittest_frame::Drawing& drawing,
               std::shared_ptr<const hittest_frame::Image>& kept);

    // `at` is level with the middle of the capital letters.
    void text(const std::string& words, Vec2 at, float size, Colour colour,
              Align align = Align::centre);
    void text(double number, Vec2 at, float size, Colour colour, Align align = Align::centre);
    float textWidth(const std::string& words, float size) const;

    // Words on a small yellow card. Under the X-ray they would only be clutter, and are left out.
    void tag(const std::string& words, Vec2 at);

private:
    Vec2 toPixels(Vec2 point) const;
    Polygon toPixels(const Polygon& points, float margin) const;
    Colour shown(Colour colour) const;
    void fill(const Polygon& shape, Colour colour, float fringe);
    void stroke(const std::vector<Vec2>& points, bool closed, Colour colour, float width);
    unsigned letterSize(float size) const;

    hittest_frame::Painter* painter;
    Rect clip;   // in pixels
    Vec2 origin; // in pixels
    float scale = 1;
    std::shared_ptr<const std::vector<Circle>> watched; // in pixels
    float opacity = 1;
    bool isDim = false;
    bool light = false;
};
