// Exercise 3: find the bug. Rocks burst when a shot passes well clear of them.
//
// Each thing is given as the square that its picture fills. The thing itself is the largest circle
// that fits in that square.
//
// In the workbook, press Check. With HitTest's source and a compiler:
// Check it:  scripts/exercise asteroids 3
// Play it:   scripts/exercise asteroids 3 --play
// In an IDE, build the target check-asteroids-3 or play-asteroids-3.

#include "rules.hpp"

Circle circleIn(Rect square)
{
    const float width = square.right - square.left;
    return {centreOf(square), width};
}

bool myHit(Rect shot, Rect rock) { return overlaps(circleIn(shot), circleIn(rock)); }
