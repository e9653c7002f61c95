// A near miss is a collision with a slightly bigger car, and none with the real one.

#include "rules.hpp"

namespace {

constexpr float whisker = 12; // pixels

} // namespace

void watchForNearMisses(World& world, Report& report)
{
    Box bigger = world.car.body;
    bigger.size += Vec2{2 * whisker, 2 * whisker};
    for (Stone& stone : world.stones) {
        if (stone.nearMiss == NearMiss::earned || stone.nearMiss == NearMiss::spoilt) {
            continue;
        }
        Marks unseen;
        if (polygons(bigger, stone, unseen)) {
            stone.nearMiss = NearMiss::passing;
        } else if (stone.nearMiss == NearMiss::passing) {
            stone.nearMiss = NearMiss::earned;
            world.penalty -= world.tuning.bonus;
            report.event("near-miss", nearestOnOutline(outlineOf(stone), bigger.centre));
            report.popup(-world.tuning.bonus, bigger.centre);
        }
    }
}

// A stone that has been hit has not been missed. The knock was on its outline, or just inside it.
void spoilNearMiss(World& world, Vec2 knocked)
{
    for (Stone& stone : world.stones) {
        const Polygon outline = outlineOf(stone);
        const bool struck = contains(outline, knocked) ||
                            distance(knocked, nearestOnOutline(outline, knocked)) < whisker;
        if (struck && stone.nearMiss != NearMiss::earned) {
            stone.nearMiss = NearMiss::spoilt;
        }
    }
}

int nearMisses(const World& world)
{
    int count = 0;
    for (const Stone& stone : world.stones) {
        count += stone.nearMiss == NearMiss::earned ? 1 : 0;
    }
    return count;
}
