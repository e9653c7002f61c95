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
        if (stone.brush == Brush::paid || stone.brush == Brush::knocked) {
            continue;
        }
        Marks unseen;
        if (polygons(bigger, stone, unseen)) {
            stone.brush = Brush::near;
        } else if (stone.brush == Brush::near) {
            stone.brush = Brush::paid;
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
        if (struck && stone.brush != Brush::paid) {
            stone.brush = Brush::knocked;
        }
    }
}

int nearMisses(const World& world)
{
    int count = 0;
    for (const Stone& stone : world.stones) {
        count += stone.brush == Brush::paid ? 1 : 0;
    }
    return count;
}
