// A flawed method can leave the player partly inside an obstacle. To set them free, a game tries
// these moves in turn and takes the first that ends somewhere clear.
#pragma once

#include "collision/vec2.hpp"

#include <vector>

// No move at all, and then whole pixels in eight directions, from near to far.
const std::vector<Vec2>& nudges();
