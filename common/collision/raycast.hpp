// A line of sight, or a laser: where does a path first meet something?
#pragma once

#include "collision/sweep.hpp"

namespace hittest {

// The place is between(path.from, path.to, hit->time). A path that starts inside meets the shape at
// time 0, and then the normal points back along it.
[[nodiscard]] std::optional<Hit> raycast(Segment path, const AnyShape& shape);

// What a path that starts inside is told.
[[nodiscard]] inline Hit hitAtStartOf(Segment path)
{
    return {0, path.from == path.to ? Vec2{0, -1} : unit(path.from - path.to)};
}

} // namespace hittest
