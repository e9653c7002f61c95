#include "screen/image.hpp"

namespace hittest_frame {
namespace {

Colour meanOf(Colour a, Colour b, Colour c, Colour d)
{
    return {static_cast<std::uint8_t>((a.red + b.red + c.red + d.red) / 4),
            static_cast<std::uint8_t>((a.green + b.green + c.green + d.green) / 4),
            static_cast<std::uint8_t>((a.blue + b.blue + c.blue + d.blue) / 4),
            static_cast<std::uint8_t>((a.alpha + b.alpha + c.alpha + d.alpha) / 4)};
}

} // namespace

Rect areaOf(const Image& image)
{
    return {0, 0, static_cast<float>(image.width), static_cast<float>(image.height)};
}

Image halved(const Image& image)
{
    Image half{(image.width + 1) / 2, (image.height + 1) / 2, {}};
    half.pixels.reserve(static_cast<std::size_t>(half.width) * half.height);
    for (int y = 0; y < image.height; y += 2) {
        const Colour* const upper = &image.pixels[y * image.width];
        const Colour* const lower = y + 1 < image.height ? upper + image.width : upper;
        for (int x = 0; x < image.width; x += 2) {
            const int next = x + 1 < image.width ? x + 1 : x;
            half.pixels.push_back(meanOf(upper[x], upper[next], lower[x], lower[next]));
        }
    }
    return half;
}

} // namespace hittest_frame
