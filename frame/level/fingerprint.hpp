// Tells one version of a level from another.
#pragma once

#include "level/level.hpp"

namespace hittest {

std::uint32_t fingerprintOf(const Level& level);

} // namespace hittest
