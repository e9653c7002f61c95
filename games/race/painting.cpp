// A picture alone can be a track. Some people paint the grass, and some the road.

#include "painting.hpp"

#include "collision/overlap.hpp"

#include <queue>

using hittest_frame::hasRoomToPlay;
using hittest_frame::Painting;

namespace {

// Does the paint go all round some paper, and touch no edge? Paper is flooded from the corner.
bool isALoop(const Mask& paint)
{
    if (!contains(grown(paint.area(), -1), paint.solidBounds())) {
        return false;
    }
    Mask reached = paint;
    for (std::queue<std::pair<int, int>> next({{0, 0}}); !next.empty(); next.pop()) {
        if (const auto [x, y] = next.front(); !reached.solid(x, y)) {
            reached.fill(x, y);
            for (const auto& [dx, dy] : {std::pair{1, 0}, {-1, 0}, {0, 1}, {0, -1}}) {
                next.emplace(x + dx, y + dy);
            }
        }
    }
    return hasRoomToPlay(reached);
}

// Is most of the edge blank, as it is round something that was drawn on an empty page?
bool isOnBlankPaper(const Mask& paint)
{
    const auto right = static_cast<int>(paint.area().right) - 1;
    const auto bottom = static_cast<int>(paint.area().bottom) - 1;
    int painted = 0;
    for (int x = 0; x < right; ++x) {
        painted += (paint.solid(x, 0) ? 1 : 0) + (paint.solid(x, bottom) ? 1 : 0);
    }
    for (int y = 0; y < bottom; ++y) {
        painted += (paint.solid(0, y) ? 1 : 0) + (paint.solid(right, y) ? 1 : 0);
    }
    return painted < right + bottom;
}

Painting::Paint meaningOf(const Mask& paint)
{
    if (isALoop(paint)) {
        return Painting::Paint::likelyFree;
    }
    return isOnBlankPaper(paint) ? Painting::Paint::mayBeFree : Painting::Paint::solid;
}

} // namespace

Painting roadAndGrass() { return {"road", "grass", meaningOf}; }
