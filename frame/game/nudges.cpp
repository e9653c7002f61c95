#include "game/nudges.hpp"

#include <optional>

const std::vector<Vec2>& nudges()
{
    static const std::vector<Vec2> moves = [] {
        const int furthest = 1000; // pixels
        const std::vector<Vec2> directions{{0, -1},  {-1, 0}, {1, 0},  {0, 1},
                                           {-1, -1}, {1, -1}, {-1, 1}, {1, 1}};
        std::vector<Vec2> all{{0, 0}};
        for (int pixels = 1; pixels <= furthest; ++pixels) {
            for (const Vec2 direction : directions) {
                all.push_back(direction * static_cast<float>(pixels));
            }
        }
        return all;
    }();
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
