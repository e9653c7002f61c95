// Conversions between our types and SFML's, for the files in this folder only.
#pragma once

#include "screen/image.hpp"

#include <SFML/Graphics/Image.hpp>

namespace hittest {

sf::Image toSfml(const Image& image);
Image fromSfml(const sf::Image& image);

// SFML's own log would add lines to our one-sentence errors, so it is switched off.
void silenceSfml();

} // namespace hittest
