#include "screen/image.hpp"

#include "screen/sfml.hpp"

#include <SFML/System/Err.hpp>

#include <algorithm>
#include <cstring>
#include <mutex>

namespace hittest {

static_assert(sizeof(Colour) == 4, "Image::pixels must be laid out as SFML's are");

void silenceSfml()
{
    static std::once_flag once; // two threads may ask at the same moment
    std::call_once(once, [] { sf::err().rdbuf(nullptr); });
}

sf::Image toSfml(const Image& image)
{
    const auto* const bytes = reinterpret_cast<const std::uint8_t*>(image.pixels.data());
#if SFML_VERSION_MAJOR >= 3
    return {sf::Vector2u(image.width, image.height), bytes};
#else
    sf::Image converted;
    converted.create(image.width, image.height, bytes);
    return converted;
#endif
}

Image fromSfml(const sf::Image& image)
{
    const sf::Vector2i size(image.getSize());
    Image converted{size.x, size.y, std::vector<Colour>(static_cast<std::size_t>(size.x) * size.y)};
    std::memcpy(static_cast<void*>(converted.pixels.data()), image.getPixelsPtr(),
                converted.pixels.size() * sizeof(Colour));
    return converted;
}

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
