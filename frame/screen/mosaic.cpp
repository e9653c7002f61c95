#include "screen/mosaic.hpp"

#include <algorithm>

namespace hittest {
namespace {

constexpr int tilesAlong = 32; // the longer side. Smaller tiles cost more than they save.

} // namespace

inline void Mosaic::Range::add(Range other)
{
    lowest = {std::min(lowest.red, other.lowest.red), std::min(lowest.green, other.lowest.green),
              std::min(lowest.blue, other.lowest.blue)};
    highest = {std::max(highest.red, other.highest.red),
               std::max(highest.green, other.highest.green),
               std::max(highest.blue, other.highest.blue)};
}

std::optional<Colour> Mosaic::Range::asPlain(int tolerance) const
{
    const int spread = std::max(
        {highest.red - lowest.red, highest.green - lowest.green, highest.blue - lowest.blue});
    return spread <= 2 * tolerance ? std::optional(mixed(lowest, highest, 0.5F)) : std::nullopt;
}

Mosaic::Mosaic(Image picture)
    : whole(std::make_shared<Image>(std::move(picture))),
      side(std::max({whole->width, whole->height, tilesAlong}) / tilesAlong),
      columns((whole->width + side - 1) / side)
{
    for (int top = 0; top < whole->height; top += side) {
        for (int left = 0; left < whole->width; left += side) {
            Range range;
            for (int y = top; y < std::min(top + side, whole->height); ++y) {
                for (int x = left; x < std::min(left + side, whole->width); ++x) {
                    const Colour pixel = whole->pixels[y * whole->width + x];
                    range.add({pixel, pixel});
                }
            }
            tiles.push_back(range);
        }
    }
}

// Tiles that are side by side are joined, for as long as they are all plain or all not.
std::vector<Mosaic::Piece> Mosaic::pieces(int tolerance) const
{
    std::vector<Piece> all;
    Range run;
    for (int i = 0; i < static_cast<int>(tiles.size()); ++i) {
        const int row = i / columns;
        const int column = i % columns;
        const Rect place{static_cast<float>(column * side), static_cast<float>(row * side),
                         static_cast<float>(std::min((column + 1) * side, whole->width)),
                         static_cast<float>(std::min((row + 1) * side, whole->height))};
        const std::optional<Colour> plain = tiles[i].asPlain(tolerance);
        run.add(tiles[i]);
        if (column > 0 && (plain ? run.asPlain(tolerance).has_value() : !all.back().plain)) {
            all.back() = {joined(all.back().place, place), run.asPlain(tolerance)};
        } else {
            run = tiles[i];
            all.push_back({place, plain});
        }
    }
    return all;
}

} // namespace hittest
