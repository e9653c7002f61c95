#include "game/nudges.hpp"

#include <optional>

namespace {

std::vector<Vec2> listNudges()
{
    const int furthest = 1000; // pixels
    const std::vector<Vec2> directions{{0, -1},  {-1, 0}, {1, 0},  {0, 1},
                                       {-1, -1}, {1, -1}, {-1, 1}, {1, 1}};
    std::vector<Vec2> moves{{0, 0}};
    for (int pixels = 1; pixels <= furthest; ++pixels) {
        for (const Vec2 direction : directions) {
            moves.push_back(direction * static_cast<float>(pixels));
        }
    }
    return moves;
}

} // namespace

const std::vector<Vec2>& nudges()
{
    static const std::vector<Vec2> moves = listNudges();
    return moves;
}

Vec2 wayOut(const std::function<bool(Vec2)>& isFree, const std::function<bool(Vec2)>& seemsFree)
{
    const float shortHop = 40; // pixels
    std::optional<Vec2> nearest;
    for (const Vec2 nudge : nudges()) {
        if (nearest && length(nudge) > length(*nearest) + shortHop) {
            break;
        }
        if (isFree(nudge)) {
            if (seemsFree(nudge)) {
                return nudge;
            }
            nearest = nearest.value_or(nudge);
        }
    }
    return nearest.value_or(Vec2{});
}
