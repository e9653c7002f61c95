// Turns the terrain picture into the mask that the player collides with.
#pragma once

#include "collision/mask.hpp"
#include "screen/image.hpp"

// Makes every pixel of one colour transparent.
void clearColour(Image& image, Colour colour);

// A picture with no transparency comes from a paint program, where white paper is the free space.
// This makes its near-white pixels transparent, and leaves any other picture as it is.
void clearPaper(Image& image);

// Pixels that are at least half opaque are solid. `offset` is the picture's place in the level.
Mask maskOf(const Image& image, Vec2 offset, Rect levelArea);
