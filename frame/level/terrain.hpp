// Turns the terrain picture into the mask that the player collides with.
#pragma once

#include "collision/mask.hpp"
#include "screen/image.hpp"
#include "system/module.hpp"

namespace hittest_frame {

// Pixels that are at least half opaque are solid.
inline bool isSolid(Colour pixel) { return pixel.alpha >= 128; }

// Makes every pixel of one colour transparent.
void clearColour(Image& image, Colour colour);

// A picture with next to no transparency comes from a paint program, where white paper is the free
// space. This makes its near-white pixels transparent, and leaves any other picture as it is. It
// refuses one that still has no free pixel, and answers with a warning or "".
std::string clearPaper(Image& image, const std::string& where);

// A JPEG has faint specks round its edges, which would be obstacles too small to see. This whitens
// the pale pixels that are close to paper. It leaves a picture from any other kind of file alone.
void removeSpecks(Image& image, const Path& file);

// Is this pixel solid although it looks like paper? It is, in a picture that has transparency too.
bool isSolidWhite(Colour pixel);
bool isSolidWhiteAt(const Image& image, Vec2 point);

// `offset` is the picture's place in the level.
Mask maskOf(const Image& image, Vec2 offset, Rect levelArea);

} // namespace hittest_frame
