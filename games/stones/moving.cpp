// Stones that turn and roll. This is why a stone keeps its points in its own coordinates: we change
// its frame, and every point comes along.

#include "rules.hpp"

#include <algorithm>

namespace {

Stone rolledOn(Stone stone)
{
    const Vec2 from = stone.frame.centre;
    stone.shuttle = afterATick(stone.shuttle);
    stone.frame.centre = stone.home + offsetOf(stone.shuttle);

    // A wheel that rolls as far as its own radius turns by one radian.
    const float radius = std::max((stone.frame.size.x + stone.frame.size.y) / 4, 8.0F);
    const float rolled = dot(stone.frame.centre - from, unit(stone.shuttle.travel));
    stone.frame.heading =
        wrapped(stone.frame.heading + stone.spin + degreesPerRadian * rolled / radius);
    return stone;
}

} // namespace

bool moves(const Stone& stone) { return stone.spin != 0 || stone.shuttle.travel != Vec2{}; }

// A stone obeys the same rule as the car: try the move on a copy, and throw it away if it touches.
// It rebounds from the car, so it can never pin it.
void moveStones(World& world, Method touches, Report& report)
{
    for (Stone& stone : world.stones) {
        if (!moves(stone)) {
            continue;
        }
        const Stone moved = rolledOn(stone);
        Marks unseen;
        if (const std::optional<Vec2> contact = touches(world.car.body, moved, unseen)) {
            // Once more for the X-ray, as this is the test that matters.
            touches(world.car.body, moved, report.marks);
            report.marks.note("The stone's move was refused, so it rebounds");
            // The knock is as hard as that point of the stone is fast, and harder if the car is
            // moving.
            const Vec2 before = toLevel(stone.frame, toLocal(moved.frame, *contact));
            const float speed = distance(before, *contact) + std::abs(world.car.speed) / 2;
            stone.spin = -stone.spin;
            stone.shuttle.rate = -stone.shuttle.rate;
            knock(world, *contact, std::min(speed, world.tuning.speed), report);
        } else {
            stone = moved;
        }
    }
}
