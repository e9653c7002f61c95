#include "level/terrain.hpp"

#include <algorithm>
#include <cmath>

namespace {

constexpr std::uint8_t nearWhite = 240;
constexpr std::uint8_t halfOpaque = 128;

bool isSolid(Colour pixel) { return pixel.alpha >= halfOpaque; }

} // namespace

void clearColour(Image& image, Colour colour)
{
    for (Colour& pixel : image.pixels) {
        if (pixel == colour) {
            pixel.alpha = 0;
        }
    }
}

void clearPaper(Image& image)
{
    if (!std::all_of(image.pixels.begin(), image.pixels.end(), isSolid)) {
        return;
    }
    for (Colour& pixel : image.pixels) {
        if (std::min({pixel.red, pixel.green, pixel.blue}) >= nearWhite) {
            pixel.alpha = 0;
        }
    }
}

Mask maskOf(const Image& image, Vec2 offset, Rect levelArea)
{
    Mask mask(static_cast<int>(levelArea.right), static_cast<int>(levelArea.bottom));
    const int left = static_cast<int>(std::lround(offset.x));
    const int top = static_cast<int>(std::lround(offset.y));
    for (int y = 0; y < image.height; ++y) {
        for (int x = 0; x < image.width; ++x) {
            if (isSolid(image.pixels[y * image.width + x])) {
                mask.fill(left + x, top + y);
            }
        }
    }
    return mask;
}
