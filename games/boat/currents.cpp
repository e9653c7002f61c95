// Currents carry the boat along, on top of its own speed through the water.

#include "rules.hpp"

namespace {

// The water flows the way of the nearest stretch of the line.
Vec2 flowOf(const Current& current, Vec2 place)
{
    Vec2 flow;
    float nearest = current.width / 2;
    for (std::size_t i = 1; i < current.line.size(); ++i) {
        const Segment stretch{current.line[i - 1], current.line[i]};
        const Vec2 along = unit(stretch.to - stretch.from);
        const float gap = distance(place, nearestPoint(stretch, place));
        if (gap < nearest + 0.01F) { // outside a bend two are equally near, and the later wins
            // The two ends are cut off square.
            const bool before = i == 1 && dot(place - stretch.from, along) < 0;
            const bool beyond = i + 1 == current.line.size() && dot(place - stretch.to, along) > 0;
            flow = before || beyond ? Vec2{} : along * current.speed;
            nearest = gap;
        }
    }
    return flow;
}

} // namespace

// Where currents overlap, the one that was drawn last has its way.
Vec2 flowAt(const World& world, Vec2 place)
{
    Vec2 flow;
    for (const Current& current : world.currents) {
        if (const Vec2 own = flowOf(current, place); own != Vec2{}) {
            flow = own;
        }
    }
    return flow;
}
