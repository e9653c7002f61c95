// Pictures: loading them, placing them, and testing them against each other pixel by pixel.
#pragma once

#include "collision/mask.hpp"

#include <SFML/Graphics.hpp>

#include <filesystem>

namespace hittest {

// If a picture cannot be loaded, these say why and end the program.
sf::Image loadImage(const std::filesystem::path& file);
sf::Texture loadTexture(const std::filesystem::path& file);

// A sprite that is moved, stretched and turned to fill a box. A negative width mirrors it.
sf::Sprite spriteIn(Box box, const sf::Texture& texture);

// The same for one frame of a sheet, which is a row of `frames` pictures. They count from 0.
sf::Sprite spriteIn(Box box, const sf::Texture& sheet, int frame, int frames);

// Pixels that are at least half opaque are solid. Outside the picture all is free or, in a mask
// that is `walled`, solid.
Mask maskOf(const sf::Image& image, bool walled = false);

// A picture that is a whole level, and so is walled.
Mask loadMask(const std::filesystem::path& file);

// Would SFML draw solid pixels of both on any one pixel of the level? Each mask is that of its
// sprite's whole texture.
[[nodiscard]] bool overlaps(const sf::Sprite& a, const Mask& maskA, const sf::Sprite& b,
                            const Mask& maskB);

} // namespace hittest
