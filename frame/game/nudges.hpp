// A flawed method can leave the player partly inside an obstacle. To set them free, a game tries
// these moves in turn and takes the first that ends somewhere clear.
#pragma once

#include "collision/vec2.hpp"
#include "system/module.hpp"

#include <functional>
#include <vector>

// No move at all, and then whole pixels in eight directions, from near to far.
const std::vector<Vec2>& nudges();

// The first nudge to a place that is really free. If the chosen method would not agree that it is
// free, and there is a place a short hop away where it would, that one is taken instead.
Vec2 wayOut(const std::function<bool(Vec2)>& isFree, const std::function<bool(Vec2)>& seemsFree);
