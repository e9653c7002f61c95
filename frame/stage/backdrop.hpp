// Without a graphics card, each picture that covers the level takes a quarter of a frame to draw.
// So a level's pictures are painted into one.
#pragma once

#include "stage/stage.hpp"

namespace hittest {

// Under the X-ray.
constexpr Colour freeColour = rgb(0x1D2840);
constexpr Colour solidColour = rgb(0x4A5671);

Colour groundOf(const Stage& stage);

// The ground and the pictures on it. It is opaque, and as large as the level.
const Mosaic& backdropOf(const Stage& stage);

// The terrain as the X-ray shows it: only which pixels are solid. The level must have one.
const Mosaic& solidsOf(const Stage& stage);

} // namespace hittest
