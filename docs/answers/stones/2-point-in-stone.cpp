// A model answer to exercise 2 of stones.

#include "rules.hpp"

bool myInside(const Polygon& outline, Vec2 point)
{
    int crossings = 0;
    for (std::size_t i = 0; i < outline.size(); ++i) {
        const Segment edge = edgeOf(outline, i);
        // A corner that is level with the ray counts as above it, so it is never counted twice.
        if ((edge.from.y > point.y) != (edge.to.y > point.y)) {
            const float share = (point.y - edge.from.y) / (edge.to.y - edge.from.y);
            if (between(edge.from, edge.to, share).x > point.x) {
                ++crossings;
            }
        }
    }
    return crossings % 2 == 1;
}
