// Counts separate contacts. Pushing against an obstacle is one bump, however long it goes on.
#pragma once

#include "collision/vec2.hpp"
#include "system/module.hpp"

struct Bumps {
    int count = 0;
    bool touching = false;
    Vec2 lastPlace;
    float hardest = 0; // in this contact
};

// Call this when a move is blocked. It answers whether that is a new bump.
inline bool bump(Bumps& bumps, Vec2 player)
{
    const bool isNew = !bumps.touching;
    bumps = {bumps.count + (isNew ? 1 : 0), true, player, isNew ? 0 : bumps.hardest};
    return isNew;
}

// A contact costs as much as its hardest moment. Call this after bump(), for what is still to pay.
inline float harderBy(Bumps& bumps, float hardness)
{
    const float extra = std::max(hardness - bumps.hardest, 0.0F);
    bumps.hardest += extra;
    return extra;
}

// Call this after a free move. A blocked move leaves a small gap, and a player who creeps across
// it is still in the same contact. So the contact lasts until they are `clearance` pixels away.
inline void moveOn(Bumps& bumps, Vec2 player, float clearance)
{
    if (distance(player, bumps.lastPlace) >= clearance) {
        bumps.touching = false;
    }
}
