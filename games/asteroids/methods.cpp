// Ways to decide whether a shot or the ship hits a rock, from the naive to the exact.
// Each method makes its test, and then tells the X-ray what it found.

#include "rules.hpp"

#include <cmath>

namespace {

void markTest(Circle tested, Circle rock, float reach, bool hit, Marks& marks)
{
    const float apart = distance(tested.centre, rock.centre);
    marks.shape(tested, inkFor(hit));
    marks.triangle({tested.centre, rock.centre});
    const Circle focus{between(tested.centre, rock.centre, 0.5F),
                       rock.radius + 10 + std::min(apart, 80.0F) / 2};
    marks.verdict(hit, apart - rock.radius, focus,
                  hit ? "distance {} < {}, so it hits" : "distance {} ≥ {}, so it misses",
                  {apart, reach});
}

} // namespace

// Are the two centres in the same place? They hardly ever are.
bool centres(Circle circle, Vec2 move, Circle rock, Marks& marks)
{
    const Vec2 centre = circle.centre + move;
    const float reach = 0.5F; // pixels
    const bool hit = distance(centre, rock.centre) < reach;

    markTest({centre, reach}, rock, reach, hit, marks);
    return hit;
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

    markTest(circle, rock, reach, hit, marks);
    marks.working("radii: {} + {} = {}", {circle.radius, rock.radius, reach});
    return hit;
}

// The same test, made at the point of the whole path that is nearest to the rock.
bool sweptCircles(Circle circle, Vec2 move, Circle rock, Marks& marks)
{
    const Segment path{circle.centre, circle.centre + move};
    marks.measure(path);
    circle.centre = nearestPoint(path, rock.centre);
    return circles(circle, {0, 0}, rock, marks);
}
