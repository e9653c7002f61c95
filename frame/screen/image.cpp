#include "screen/image.hpp"

#include <algorithm>

namespace hittest {

Rect areaOf(const Image& image)
{
    return {0, 0, static_cast<float>(image.width), static_cast<float>(image.height)};
}

Image halved(const Image& image)
{
    const auto at = [&](int x, int y) {
        return image
            .pixels[std::min(y, image.height - 1) * image.width + std::min(x, image.width - 1)];
    };
    Image half{(image.width + 1) / 2, (image.height + 1) / 2, {}};
    for (int y = 0; y < image.height; y += 2) {
        for (int x = 0; x < image.width; x += 2) {
            const auto mean = [&](std::uint8_t Colour::*channel) {
                return static_cast<std::uint8_t>((at(x, y).*channel + at(x + 1, y).*channel +
                                                  at(x, y + 1).*channel +
                                                  at(x + 1, y + 1).*channel) /
                                                 4);
            };
            half.pixels.push_back({mean(&Colour::red), mean(&Colour::green), mean(&Colour::blue),
                                   mean(&Colour::alpha)});
        }
    }
    return half;
}

} // namespace hittest
