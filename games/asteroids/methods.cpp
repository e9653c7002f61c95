// Ways to decide whether a shot or the ship hits a rock, from the naive to the exact.
// The lines that use `marks` only tell the X-ray what to draw.

#include "rules.hpp"

#include <cmath>

namespace {

bool explained(bool hit, Circle tested, Circle rock, float reach, Marks& marks)
{
    const float apart = distance(tested.centre, rock.centre);
    marks.shape(tested, inkFor(hit));
    marks.measure({tested.centre, rock.centre});
    marks.verdict(
        hit, apart - rock.radius, {between(tested.centre, rock.centre, 0.5F), rock.radius + 50},
        hit ? "distance {} < {}, so it hits" : "distance {} ≥ {}, so it misses", {apart, reach});
    return hit;
}

} // namespace

// Are the two centres in the same place? They hardly ever are.
bool centres(Circle circle, Vec2 move, Circle rock, Marks& marks)
{
    const Vec2 centre = circle.centre + move;
    const float reach = 0.5F; // pixels
    return explained(distance(centre, rock.centre) < reach, {centre, reach}, rock, reach, marks);
}

// Pythagoras gives the distance between the centres. If that is less than the two radii added up,
// the circles overlap. But this looks only at where the move ends.
bool circles(Circle circle, Vec2 move, Circle rock, Marks& marks)
{
    circle.centre += move;
    const float dx = rock.centre.x - circle.centre.x;
    const float dy = rock.centre.y - circle.centre.y;
    const float reach = circle.radius + rock.radius;
    const bool hit = std::sqrt(dx * dx + dy * dy) < reach;
    return explained(hit, circle, rock, reach, marks);
}

// The same test, made at the point of the whole path that is nearest to the rock.
bool sweptCircles(Circle circle, Vec2 move, Circle rock, Marks& marks)
{
    const Segment path{circle.centre, circle.centre + move};
    marks.measure(path);
    circle.centre = nearestPoint(path, rock.centre);
    return circles(circle, {0, 0}, rock, marks);
}
