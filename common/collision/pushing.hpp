// Getting a shape clear of several things at once, where leaving one may mean entering another.
#pragma once

#include "collision/contact.hpp"

namespace hittest {

// A length that is too small to see, but more than rounding can add at that place.
[[nodiscard]] inline float hairOf(Rect place)
{
    return 0.0005F + 1e-6F * std::max({-place.left, -place.top, place.right, place.bottom});
}

[[nodiscard]] inline std::optional<Contact> deeper(std::optional<Contact> a,
                                                   std::optional<Contact> b)
{
    return !b || (a && a->depth >= b->depth) ? a : b;
}

// Pushes out of the deepest contact that would be left, again and again, until none is. Each try
// goes a little further than the last, or rounding could keep it in for ever.
[[nodiscard]] std::optional<Vec2> pushedClear(float hair, const auto& deepestAfter)
{
    const int mostTries = 16;
    Vec2 push;
    Vec2 before; // the normal of the last try
    for (int tries = 0; tries < mostTries; ++tries) {
        const std::optional<Contact> deepest = deepestAfter(push);
        if (!deepest) {
            return push;
        }
        // In a V, going straight out of one side goes into the other. So go along that other side.
        Vec2 way = deepest->normal - before * std::min(dot(deepest->normal, before), 0.0F);
        way = lengthSquared(way) > 0.001F ? way / lengthSquared(way) : deepest->normal;
        const float further = hair * static_cast<float>(tries * tries) / 16;
        push += way * deepest->depth + (way + before) * further;
        before = deepest->normal;
    }
    return std::nullopt;
}

// For a shape that is deep inside, where no one edge knows the way. It looks in sixteen directions,
// twice as far each time, and then closes in on the nearest place that is free.
[[nodiscard]] std::optional<Vec2> nearestFree(float nearest, float furthest,
                                              const auto& isFreeAfter)
{
    std::optional<Vec2> best;
    float reach = nearest / 2;
    while (!best && reach < furthest) {
        reach = std::min(2 * reach, furthest);
        for (int i = 0; i < 16; ++i) {
            const Vec2 way = forward(22.5F * static_cast<float>(i));
            float free = best ? length(*best) : reach;
            if (!isFreeAfter(way * free)) {
                continue;
            }
            float blocked = 0;
            for (int halvings = 0; halvings < 20; ++halvings) {
                const float middle = (blocked + free) / 2;
                if (isFreeAfter(way * middle)) {
                    free = middle;
                } else {
                    blocked = middle;
                }
            }
            best = way * free;
        }
    }
    return best;
}

// The shorter of those two ways out, if there is one within `furthest`. A shape that is in by no
// more than rounding, and has no room beside it, is better left there than thrown far.
[[nodiscard]] std::optional<Vec2> wayClear(float hair, float furthest, const auto& deepestAfter,
                                           const auto& isFreeAfter)
{
    const float depth = deepestAfter(Vec2{}).value_or(Contact{}).depth;
    std::optional<Vec2> push = pushedClear(hair, deepestAfter);
    if (push && (length(*push) > furthest || !isFreeAfter(*push))) {
        push.reset();
    }
    const bool cannotBeBeaten = push && length(*push) <= depth + 100 * hair;
    const bool isOnlyRounding = !push && depth > 0 && depth < 2 * hair;
    if (cannotBeBeaten || isOnlyRounding) {
        return push;
    }
    const std::optional<Vec2> shorter =
        nearestFree(depth + hair, push ? length(*push) : furthest, isFreeAfter);
    return shorter ? shorter : push;
}

} // namespace hittest
