// Ways to decide whether the player touches a circle, from the naive to the exact.
// The lines that use `marks` only tell the X-ray what to draw.

#include "rules.hpp"

#include "game/explained.hpp"

// Compare the squares round the two circles. Their corners can touch when the circles do not.
bool boxes(Circle player, Circle other, Marks& marks)
{
    const bool touching = overlaps(boundsOf(player), boundsOf(other));
    marks.shape(boundsOf(player), inkFor(touching));
    marks.shape(boundsOf(other), inkFor(touching));
    marks.verdict(touching, distance(player.centre, other.centre), {player.centre, 90},
                  touching ? "the squares overlap" : "the squares are apart");
    return touching;
}

bool circles(Circle player, Circle other, Marks& marks)
{
    const bool touching = circlesTouch(player, other, marks);
    marks.shape(other, inkFor(touching));
    return touching;
}
