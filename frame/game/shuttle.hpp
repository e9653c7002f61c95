// A movement to and fro along a straight line, slowing at each end, for rolling stones and sliding
// platforms. It is the shadow of a point that goes round a circle.
#pragma once

#include "collision/vec2.hpp"
#include "system/module.hpp"

#include <vector>

struct Object;
struct Property;

struct Shuttle {
    Vec2 travel;     // from where it was drawn to the far end
    float phase = 0; // degrees round the circle: 0 is where it was drawn, and 180 the far end
    float rate = 0;  // degrees per tick. Negate it to turn back.
};

// The properties that a level gives such an object, and the Shuttle that they describe.
std::vector<Property> shuttleProperties();
Shuttle shuttleFrom(const Object& object);

Shuttle afterATick(Shuttle shuttle);

// How far it is from where it was drawn.
Vec2 offsetOf(Shuttle shuttle);
