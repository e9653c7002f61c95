#include "collision/slide.hpp"

#include "collision/hull.hpp"

namespace hittest::slide_steps {

AnyShape thickened(const AnyShape& shape)
{
    const hulls::Hull hull(shape);
    if (hull.corners.size() > 2 || hull.isConcave) {
        return shape;
    }
    const float least = 8 * hairOf(boundsOf(hull));
    const Segment line = hull.edge(0);
    return hull.radius >= least ? shape : Capsule{line.from, line.to, least};
}

void noteTouch(Slide& result, Vec2 normal)
{
    const float steepest = 0.707F; // just under the cosine of 45 degrees
    if (normal.y < -steepest) {
        result.floor = true;
    } else if (normal.y > steepest) {
        result.ceiling = true;
    } else {
        result.wall = true;
    }
}

} // namespace hittest::slide_steps
