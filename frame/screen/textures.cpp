#include "screen/textures.hpp"

#include <SFML/Config.hpp>

#include <algorithm>
#include <stdexcept>

namespace hittest {
namespace {

int halvingsFor(const Image& image, Vec2 shown)
{
    // With no graphics driver, Windows allows only 1,024 pixels a side.
    static const auto longest = static_cast<float>(std::max(sf::Texture::getMaximumSize(), 1U));
    const float mostShrinking = 1.8F;
    const Vec2 enough = Vec2{std::max(shown.x, 1.0F), std::max(shown.y, 1.0F)} * mostShrinking;
    int halvings = 0;
    for (Vec2 size = sizeOf(areaOf(image));
         std::max(size.x, size.y) > longest || (size.x > enough.x && size.y > enough.y);
         size = size / 2) {
        ++halvings;
    }
    return halvings;
}

void upload(sf::Texture& texture, Image image, int halvings)
{
    for (Colour& pixel : image.pixels) {
        pixel = pixel.alpha == 255 ? pixel : premultiplied(pixel);
    }
    for (int i = 0; i < halvings; ++i) {
        image = halved(image);
    }
#if SFML_VERSION_MAJOR >= 3
    const bool made = texture.resize(sf::Vector2u(image.width, image.height));
#else
    const bool made = texture.create(image.width, image.height);
#endif
    if (!made) {
        throw std::runtime_error("This computer's graphics cannot show one of the pictures.");
    }
    texture.update(reinterpret_cast<const std::uint8_t*>(image.pixels.data()));
    texture.setSmooth(true);
}

} // namespace

Colour premultiplied(Colour colour)
{
    const auto scaled = [&](int channel) {
        return static_cast<std::uint8_t>(channel * colour.alpha / 255);
    };
    return {scaled(colour.red), scaled(colour.green), scaled(colour.blue), colour.alpha};
}

const sf::Texture& Textures::toShow(const std::shared_ptr<const Image>& image, Vec2 size,
                                    const sf::Texture* inUse)
{
    const int wanted = halvingsFor(*image, size);
    std::map<int, sf::Texture>& textures = byHalvings[image];
    for (const auto& [halvings, texture] : textures) {
        if (&texture == inUse && std::abs(halvings - wanted) <= 1) {
            return texture;
        }
    }
    const auto [place, isNew] = textures.try_emplace(wanted);
    if (isNew) {
        upload(place->second, *image, wanted);
    }
    return place->second;
}

void Textures::forgetUnused()
{
    std::erase_if(byHalvings, [](const auto& entry) { return entry.first.use_count() == 1; });
}

} // namespace hittest
