// For a game's glide(), which shows things between two ticks. Each of these gives what is a share
// of the way from `before` to `now`. For a Vec2, that is between().
#pragma once

#include "collision/angles.hpp"
#include "collision/shapes.hpp"
#include "system/module.hpp"

inline float headingPartWay(float before, float now, float share)
{
    return before + turnBetween(before, now) * share;
}

inline Circle partWay(Circle before, Circle now, float share)
{
    return {between(before.centre, now.centre, share), now.radius};
}

inline Box partWay(Box before, Box now, float share)
{
    return {between(before.centre, now.centre, share), now.size,
            headingPartWay(before.heading, now.heading, share)};
}

inline Rect partWay(Rect before, Rect now, float share)
{
    return rectAround(between(centreOf(before), centreOf(now), share), sizeOf(now));
}
