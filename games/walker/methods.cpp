// The naive ways to move the walker: look at where the move would end, and allow it or refuse it.
// The exact way is in sliding.cpp. Each test tells the X-ray what it found.

#include "rules.hpp"

namespace {

// An edge is the outermost row or column of the body's pixels.
Rect topEdge(Rect body) { return {body.left, body.top, body.right, body.top + 1}; }
Rect bottomEdge(Rect body) { return {body.left, body.bottom - 1, body.right, body.bottom}; }
Rect leftEdge(Rect body) { return {body.left, body.top, body.left + 1, body.bottom}; }
Rect rightEdge(Rect body) { return {body.right - 1, body.top, body.right, body.bottom}; }

bool inRock(const char* name, Rect edge, Rect body, const World& world, Marks& marks)
{
    const std::optional<Vec2> solid = solidUnder(world, edge);
    markEdge(name, edge, body, solid, marks);
    return solid.has_value();
}

void moveUnlessBlocked(Rect& body, Rect moved, Edges blocked, Marks& marks)
{
    if (blocked.top || blocked.bottom || blocked.left || blocked.right) {
        marks.refused(boxOf(moved));
    } else {
        body = moved;
    }
}

} // namespace

// Test the edges that face the move. If any of them would be in the rock, refuse all of the move:
// even the half of a diagonal that was free. The top edge was forgotten.
Edges edgeProbes(Rect& body, Vec2 move, const World& world, Marks& marks)
{
    const Rect moved = shifted(body, move);
    Edges blocked;
    blocked.bottom = move.y > 0 && inRock("bottom", bottomEdge(moved), body, world, marks);
    blocked.left = move.x < 0 && inRock("left", leftEdge(moved), body, world, marks);
    blocked.right = move.x > 0 && inRock("right", rightEdge(moved), body, world, marks);
    moveUnlessBlocked(body, moved, blocked, marks);

    if (move.x == 0 && move.y < 0) {
        marks.verdict(false, 0, magnified(body), "0 pixels are tested on the way up, so it moves");
    }
    return blocked;
}

// Move across and then down, as two moves, so that the walker slides along walls. But to the
// bottom corner of a side edge, the gentlest slope is a wall one pixel high.
Edges axisByAxis(Rect& body, Vec2 move, const World& world, Marks& marks)
{
    const Rect across = shifted(body, {move.x, 0});
    Edges sides;
    sides.left = move.x < 0 && inRock("left", leftEdge(across), body, world, marks);
    sides.right = move.x > 0 && inRock("right", rightEdge(across), body, world, marks);
    moveUnlessBlocked(body, across, sides, marks);

    const Rect down = shifted(body, {0, move.y});
    Edges ends;
    ends.top = move.y < 0 && inRock("top", topEdge(down), body, world, marks);
    ends.bottom = move.y > 0 && inRock("bottom", bottomEdge(down), body, world, marks);
    moveUnlessBlocked(body, down, ends, marks);
    return {ends.top, ends.bottom, sides.left, sides.right};
}
