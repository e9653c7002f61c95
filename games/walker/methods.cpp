// Ways to move the walker through the rock, from the naive to the exact.

#include "rules.hpp"

#include <cmath>

namespace {

constexpr int highestStep = 2; // pixels up or down, for each pixel along

// An edge is the outermost row or column of the body's pixels.
Rect bottomEdge(Rect body) { return {body.left, body.bottom - 1, body.right, body.bottom}; }
Rect leftEdge(Rect body) { return {body.left, body.top, body.left + 1, body.bottom}; }
Rect rightEdge(Rect body) { return {body.right - 1, body.top, body.right, body.bottom}; }

bool hitsRock(Rect pixels, const Mask& rock) { return solidUnder(rock, pixels).has_value(); }

// Makes a move if the whole body would be free after it.
bool tryMove(Rect& body, Vec2 move, const Mask& rock)
{
    if (hitsRock(shifted(body, move), rock)) {
        return false;
    }
    body = shifted(body, move);
    return true;
}

// One pixel sideways, stepping up if that is the only way on.
bool stepAlong(Rect& body, float direction, const Mask& rock)
{
    for (int rise = 0; rise <= highestStep; ++rise) {
        if (tryMove(body, {direction, static_cast<float>(-rise)}, rock)) {
            return true;
        }
    }
    return false;
}

bool onGround(Rect body, const Mask& rock)
{
    return hitsRock(shifted(bottomEdge(body), {0, 1}), rock);
}

// Keeps the feet on a downward slope. A real drop is left for gravity.
void stepDown(Rect& body, const Mask& rock)
{
    for (int drop = 0; drop <= highestStep; ++drop) {
        const Rect lower = shifted(body, {0, static_cast<float>(drop)});
        if (onGround(lower, rock)) {
            body = lower;
            return;
        }
    }
}

} // namespace

// Test the edges that face the move, at the place where it would end. If any of them is in the
// rock, refuse all of it: even the half of a diagonal that was free. The top edge was forgotten.
Edges edgeProbes(Rect& body, Vec2 move, const Mask& rock)
{
    const Rect moved = shifted(body, move);
    const Edges blocked{
        .bottom = move.y > 0 && hitsRock(bottomEdge(moved), rock),
        .left = move.x < 0 && hitsRock(leftEdge(moved), rock),
        .right = move.x > 0 && hitsRock(rightEdge(moved), rock),
    };
    if (!blocked.bottom && !blocked.left && !blocked.right) {
        body = moved;
    }
    return blocked;
}

// Move one pixel at a time, so that nothing is thin enough to be jumped over, and one axis at a
// time, so that a wall stops only the part of the move that goes into it.
Edges slideAndStep(Rect& body, Vec2 move, const Mask& rock)
{
    Edges blocked;
    for (int pixels = static_cast<int>(std::abs(move.x)); pixels > 0; --pixels) {
        const bool walking = move.y >= 0 && onGround(body, rock);
        if (!stepAlong(body, move.x < 0 ? -1 : 1, rock)) {
            blocked.left = move.x < 0;
            blocked.right = move.x > 0;
            break;
        }
        if (walking) {
            stepDown(body, rock);
        }
    }
    for (int pixels = static_cast<int>(std::abs(move.y)); pixels > 0; --pixels) {
        if (!tryMove(body, {0, move.y < 0 ? -1.0F : 1.0F}, rock)) {
            blocked.top = move.y < 0;
            blocked.bottom = move.y > 0;
            break;
        }
    }
    return blocked;
}
