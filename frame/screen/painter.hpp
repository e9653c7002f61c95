// Hands triangles, pictures and text to SFML, in pixels. Each call names the rectangle outside
// which it is cut off. Like drawing is gathered up and sent in one go, which is much faster.
#pragma once

#include "screen/mesh.hpp"

#include <functional>
#include <memory>
#include <string>

class Canvas;

namespace sf {
class RenderTarget;
}

namespace hittest_frame {

struct Image;

class Painter {
public:
    explicit Painter(const std::string& game);
    ~Painter();

    void paint(sf::RenderTarget& target, const std::function<void(Canvas&)>& drawing);

    // Paints a picture that is not shown. This may be called in the middle of another drawing.
    Image photograph(Vec2 size, const std::function<void(Canvas&)>& drawing);

    Rect area() const;

    // Makes the whole target one colour, but only if nothing is on it yet. Answers whether it did.
    bool clear(Colour colour);

    // The mesh to add plain triangles to.
    Mesh& shapes(Rect clip);
    void image(Rect clip, const std::shared_ptr<const Image>& image, Box place, Colour tint);
    void dots(Rect clip, const std::shared_ptr<const Image>& image,
              const std::vector<Circle>& circles, Colour tint);
    void text(Rect clip, const std::string& words, Vec2 corner, unsigned size, Colour colour);
    float textWidth(const std::string& words, unsigned size) const;

    // Pixel for pixel, with no blending or smoothing, which is the quickest way.
    void copy(Rect clip, const std::shared_ptr<const Image>& image, Vec2 corner);

    // In pixels. With no graphics driver, Windows allows only 1,024.
    static float longestPicture();

    // One of the game's pictures. A file that cannot be loaded is refused once, and is null after.
    const std::shared_ptr<const Image>& picture(const std::string& name);

private:
    struct State;
    std::unique_ptr<State> state;
};

} // namespace hittest_frame
