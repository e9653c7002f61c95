#include "game/shuttle.hpp"

#include "level/level.hpp"

#include <algorithm>

std::vector<Property> shuttleProperties()
{
    return {{"travel-x", 0, -8192, 8192},
            {"travel-y", 0, -8192, 8192},
            {"speed", 2, 0.1F, 8},
            {"head-start", 0, 0, 1}};
}

Shuttle shuttleFrom(const Object& object)
{
    const float smallestRadius = 8; // pixels: a shorter trip at full speed would be a blur
    const Vec2 travel{object.properties.at("travel-x"), object.properties.at("travel-y")};
    const float radius = std::max(length(travel) / 2, smallestRadius);
    return {travel, 360 * object.properties.at("head-start"),
            degreesPerRadian * object.properties.at("speed") / radius};
}

Shuttle afterATick(Shuttle shuttle)
{
    shuttle.phase = wrapped(shuttle.phase + shuttle.rate);
    return shuttle;
}

Vec2 offsetOf(Shuttle shuttle) { return shuttle.travel * ((1 - cosine(shuttle.phase)) / 2); }
