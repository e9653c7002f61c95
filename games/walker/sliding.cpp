// The exact way to move the walker: one pixel at a time, so that nothing is thin enough to be
// jumped over, and one axis at a time, so that a wall stops only the part of a move that hits it.

#include "rules.hpp"

#include <cmath>

namespace {

constexpr int highestStep = 2; // pixels up or down, for each pixel along
constexpr int widestClip = 6;  // pixels of a corner that the head is eased round

// Makes a move if the whole body would be free after it. If not, answers with the rock in the way.
std::optional<Vec2> tryMove(Rect& body, Vec2 move, const World& world)
{
    const std::optional<Vec2> solid = solidUnder(world, shifted(body, move));
    if (!solid) {
        body = shifted(body, move);
    }
    return solid;
}

// One pixel sideways, stepping up if that is the only way on.
std::optional<Vec2> stepAlong(Rect& body, float direction, const World& world)
{
    std::optional<Vec2> solid = tryMove(body, {direction, 0}, world);
    for (int rise = 1; solid && rise <= highestStep; ++rise) {
        solid = tryMove(body, {direction, static_cast<float>(-rise)}, world);
    }
    return solid;
}

// One pixel up. A head that only clips a corner is eased round it, as the player meant to miss it.
std::optional<Vec2> stepUp(Rect& body, const World& world)
{
    std::optional<Vec2> solid = tryMove(body, {0, -1}, world);
    for (int aside = 1; solid && aside <= widestClip; ++aside) {
        const auto pixels = static_cast<float>(aside);
        const bool blocked =
            tryMove(body, {pixels, -1}, world) && tryMove(body, {-pixels, -1}, world);
        if (!blocked) {
            return std::nullopt;
        }
    }
    return solid;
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

void explain(Rect before, Rect after, Vec2 move, std::optional<Vec2> solid, Marks& marks)
{
    const Vec2 made = centreOf(after) - centreOf(before);
    marks.shape(after, Ink::tested);
    marks.arrow(centreOf(before), made, Ink::tested);
    if (solid) {
        marks.probe(*solid, true);
    }
    marks.verdict(solid.has_value(), -length(move), magnified(after),
                  solid ? "it tried to move ({}, {}), and met rock after ({}, {})"
                        : "it tried to move ({}, {}), and moved ({}, {})",
                  {move.x, move.y, made.x, made.y});
}

} // namespace

Edges slideAndStep(Rect& body, Vec2 move, const World& world, Marks& marks)
{
    const Rect before = body;
    std::optional<Vec2> wall;
    for (int pixels = static_cast<int>(std::abs(move.x)); pixels > 0 && !wall; --pixels) {
        const bool walking = move.y >= 0 && onGround(body, world);
        wall = stepAlong(body, move.x < 0 ? -1 : 1, world);
        if (walking && !wall) {
            stepDown(body, world);
        }
    }
    std::optional<Vec2> floorOrCeiling;
    for (int pixels = static_cast<int>(std::abs(move.y)); pixels > 0 && !floorOrCeiling; --pixels) {
        floorOrCeiling = move.y < 0 ? stepUp(body, world) : tryMove(body, {0, 1}, world);
    }

    explain(before, body, move, wall ? wall : floorOrCeiling, marks);
    return {
        .top = floorOrCeiling && move.y < 0,
        .bottom = floorOrCeiling && move.y > 0,
        .left = wall && move.x < 0,
        .right = wall && move.x > 0,
    };
}
