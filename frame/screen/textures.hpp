// Pictures as OpenGL holds them. One that is shown much smaller than it is would sparkle, so it is
// halved until it is near that size. OpenGL's own mipmaps do the same, but without a graphics card
// they take twice as long to draw.
#pragma once

#include "screen/image.hpp"

#include <SFML/Graphics/Texture.hpp>

#include <map>
#include <memory>

namespace hittest {

// Textures have their colours already multiplied by their alpha. Otherwise the colour of their
// transparent pixels would bleed into the edges when they are scaled.
Colour premultiplied(Colour colour);

class Textures {
public:
    // For showing a picture at this size, in pixels. It answers with the one `inUse` if that is
    // near enough, since a change of texture is slow.
    const sf::Texture& toShow(const std::shared_ptr<const Image>& image, Vec2 size,
                              const sf::Texture* inUse);

    // Forgets the pictures that nobody else holds, such as those of a level that has been left.
    void forgetUnused();

private:
    std::map<std::shared_ptr<const Image>, std::map<int, sf::Texture>> byHalvings;
};

} // namespace hittest
