// Joins our shapes to SFML's pictures, in ways that work on SFML 2.5 and on SFML 3 alike.
#pragma once

#include "collision/mask.hpp"

#include <SFML/Graphics.hpp>

#include <filesystem>

namespace hittest {

inline sf::Vector2f toSfml(Vec2 v) { return {v.x, v.y}; }

// A file or folder in assets/, which stands beside the folder that this file is in.
inline std::filesystem::path asset(const std::string& name)
{
    return std::filesystem::path(u8"" __FILE__).parent_path() / ".." / "assets" / name;
}

// If the picture cannot be loaded, SFML says why and the program ends.
inline sf::Texture loadTexture(const std::filesystem::path& file)
{
    sf::Texture texture;
    if (!texture.loadFromFile(file.string())) {
        std::exit(EXIT_FAILURE);
    }
    texture.setSmooth(true);
    if (texture.getSize().x < 1000) { // not a backdrop, so it will be shown smaller than it is
        static_cast<void>(texture.generateMipmap());
    }
    return texture;
}

// A view that shows all of an area, with its proportions kept, in a window of any size.
inline sf::View viewOf(Rect area, const sf::Window& window)
{
    const sf::Vector2f pixels(window.getSize());
    const float zoom = std::min(pixels.x / sizeOf(area).x, pixels.y / sizeOf(area).y);
    return {toSfml(centreOf(area)), pixels / zoom};
}

// A sprite that is moved, stretched and turned to fill a box.
inline sf::Sprite spriteIn(Box box, const sf::Texture& texture)
{
    const sf::Vector2f pixels(texture.getSize());
    sf::Sprite sprite(texture);
    sprite.setOrigin(pixels / 2.0F);
    sprite.setScale({box.size.x / pixels.x, box.size.y / pixels.y});
    sprite.setPosition(toSfml(box.centre));
#if SFML_VERSION_MAJOR >= 3
    sprite.setRotation(sf::degrees(box.heading));
#else
    sprite.setRotation(box.heading);
#endif
    return sprite;
}

// Pixels that are at least half opaque are solid. Each has four bytes, and the last is its opacity.
inline Mask loadMask(const std::filesystem::path& file)
{
    sf::Image image;
    if (!image.loadFromFile(file.string())) {
        std::exit(EXIT_FAILURE);
    }
    const sf::Vector2i size(image.getSize());
    Mask mask(size.x, size.y);
    for (int i = 0; i < size.x * size.y; ++i) {
        if (image.getPixelsPtr()[4 * i + 3] >= 128) {
            mask.fill(i % size.x, i / size.x);
        }
    }
    return mask;
}

} // namespace hittest
