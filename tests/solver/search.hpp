// A beam search for keys that win a level: try every move from each of the best positions so far,
// and keep the best of those.
#pragma once

#include "play/attempt.hpp"

using namespace hittest_frame;

// A place to pass. With a heading, the player must be close to it and facing that way.
struct Waypoint {
    Vec2 place;
    std::optional<float> heading;
    int collected = 0; // it does not count as passed until this many things have been
};

// Follows a route with the arrows. `hitCost` is how many pixels of detour it would take to avoid a
// hit.
std::optional<Timeline> drive(const Attempt& start, const std::vector<Waypoint>& route,
                              float hitCost);

// Flies and fires at random, and keeps whatever scores.
std::optional<Timeline> roam(const Attempt& start);

// Plays a game of shots. It takes only shots that a player could plan from the preview.
std::optional<Timeline> shoot(const Attempt& start);
