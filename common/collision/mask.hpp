// A mask says, for each pixel of a picture, whether it is solid. Any drawing can be an obstacle.
// Pixel (x, y) is the square from x to x + 1 and from y to y + 1.
#pragma once

#include "collision/sweep.hpp"

namespace hittest {

class Mask {
public:
    // Every pixel starts free. Outside a walled mask all is solid, which keeps the player in.
    Mask(int width, int height, bool walled = true);

    // Makes a pixel solid. One that is outside the mask is ignored.
    void fill(int x, int y);

    bool has(int x, int y) const { return x >= 0 && x < width && y >= 0 && y < height; }
    bool solid(int x, int y) const { return has(x, y) ? pixels[y * width + x] : walled; }
    bool solid(Vec2 point) const;

    Rect area() const { return {0, 0, static_cast<float>(width), static_cast<float>(height)}; }

    // The smallest rectangle that holds every pixel that was filled.
    Rect solidBounds() const { return bounds; }

private:
    int width;
    int height;
    bool walled;
    std::vector<bool> pixels; // row after row
    Rect bounds;
};

[[nodiscard]] bool overlaps(const AnyShape& shape, const Mask& mask);
[[nodiscard]] bool overlaps(const Mask& mask, const AnyShape& shape);
[[nodiscard]] std::optional<Hit> raycast(Segment path, const Mask& mask);

// The centre of a solid pixel that the rectangle covers, if there is one.
[[nodiscard]] std::optional<Vec2> solidUnder(const Mask& mask, Rect rect);

// The centres of all the pixels that a circle covers any part of.
[[nodiscard]] std::vector<Vec2> pixelsUnder(Circle circle);

// The first solid point on the way along a path, if there is one.
[[nodiscard]] std::optional<Vec2> solidAlong(const Mask& mask, Segment path);

} // namespace hittest
