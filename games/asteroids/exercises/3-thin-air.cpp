// Exercise 3: find the bug. Rocks burst when a shot passes well clear of them.
//
// Each thing is given as the square that its picture fills. The thing itself is the largest circle
// that fits in that square. Answer true if the two circles overlap. The numbers can have fractions.
//
// Outside the workbook, check it with scripts/exercise asteroids 3, and add --play to play it.
// In an IDE, build the target check-asteroids-3 or play-asteroids-3.

#include "rules.hpp"

Circle circleIn(Rect square)
{
    const float width = square.right - square.left;
    return {centreOf(square), width};
}

bool myHit(Rect shot, Rect rock) { return overlaps(circleIn(shot), circleIn(rock)); }
