// The exact way to move the walker: one pixel at a time, so that nothing is thin enough to be
// jumped over, and one axis at a time, so that a wall stops only the part of a move that hits it.

#include "rules.hpp"

#include <algorithm>
#include <cmath>

namespace {

constexpr int highestStep = 2; // pixels up or down, for each pixel along
constexpr int widestClip = 6;  // pixels of a corner that the head is eased round

// Makes a move if the whole body would be free after it, and answers whether it did.
bool tryMove(Rect& body, Vec2 move, const World& world)
{
    if (solidUnder(world, shifted(body, move))) {
        return false;
    }
    body = shifted(body, move);
    return true;
}

// One pixel sideways, stepping up if that is the only way on.
bool tryStepAlong(Rect& body, float direction, const World& world)
{
    for (int rise = 0; rise <= highestStep; ++rise) {
        if (tryMove(body, {direction, static_cast<float>(-rise)}, world)) {
            return true;
        }
    }
    return false;
}

// One pixel up. A head that only clips a corner is eased round it, as the player meant to miss it.
bool tryStepUp(Rect& body, int easingLeft, const World& world)
{
    for (int aside = 0; aside <= std::max(easingLeft, 0); ++aside) {
        const auto pixels = static_cast<float>(aside);
        if (tryMove(body, {pixels, -1}, world) || tryMove(body, {-pixels, -1}, world)) {
            return true;
        }
    }
    return false;
}

bool onGround(Rect body, const World& world)
{
    return solidUnder(world, {body.left, body.bottom, body.right, body.bottom + 1}).has_value();
}

// Keeps the feet on a downward slope. A real drop is left for gravity.
void stepDown(Rect& body, const World& world)
{
    for (int drop = 0; drop <= highestStep; ++drop) {
        const Rect lower = shifted(body, {0, static_cast<float>(drop)});
        if (onGround(lower, world)) {
            body = lower;
            return;
        }
    }
}

} // namespace

Edges slideAndStep(Rect& body, Vec2 move, const World& world, Marks& marks)
{
    const Rect before = body;
    const float direction = move.x < 0 ? -1 : 1;
    bool wall = false;
    for (int pixels = static_cast<int>(std::abs(move.x)); pixels > 0 && !wall; --pixels) {
        const bool walking = move.y >= 0 && onGround(body, world);
        wall = !tryStepAlong(body, direction, world);
        if (walking && !wall) {
            stepDown(body, world);
        }
    }
    const Rect beside = body;
    bool stopped = false;
    for (int pixels = static_cast<int>(std::abs(move.y)); pixels > 0 && !stopped; --pixels) {
        if (move.y < 0) {
            // A jump has only so much easing, or a sloping ceiling would be an endless slide.
            const float eased = world.easedPixels + std::abs(body.left - beside.left);
            stopped = !tryStepUp(body, widestClip - static_cast<int>(eased), world);
        } else {
            stopped = !tryMove(body, {0, 1}, world);
        }
    }

    std::optional<Vec2> rock; // for the X-ray: what was in the way of the step that failed
    if (wall) {
        rock = solidUnder(world, shifted(beside, {direction, 0}));
    } else if (stopped) {
        rock = solidUnder(world, shifted(body, unit({0, move.y})));
    }
    markSteps(before, body, move, rock, marks);
    return {
        .top = stopped && move.y < 0,
        .bottom = stopped && move.y > 0,
        .left = wall && move.x < 0,
        .right = wall && move.x > 0,
    };
}
