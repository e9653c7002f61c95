#include "collision/mask.hpp"

#include "collision/cells.hpp"

namespace hittest {

using hulls::cellAt;
using hulls::cellBefore;
using hulls::squareOf;

Mask::Mask(int width, int height, bool walled)
    : width(width), height(height), walled(walled), pixels(static_cast<std::size_t>(width) * height)
{
}

void Mask::fill(int x, int y)
{
    if (has(x, y)) {
        pixels[y * width + x] = true;
        bounds = sizeOf(bounds) == Vec2{} ? squareOf(x, y, 1) : joined(bounds, squareOf(x, y, 1));
    }
}

bool Mask::solid(Vec2 point) const { return solid(cellAt(point.x), cellAt(point.y)); }

bool overlaps(const AnyShape& shape, const Mask& mask)
{
    const Rect bounds = boundsOf(shape);
    const bool isWalled = mask.solid(-1, -1);
    if (isWalled && !contains(mask.area(), bounds)) {
        return true;
    }
    return hulls::anyRun(mask, 1, bounds, [&](Rect run) { return overlaps(shape, run); });
}

bool overlaps(const Mask& mask, const AnyShape& shape) { return overlaps(shape, mask); }

std::optional<Hit> raycast(Segment path, const Mask& mask)
{
    const Vec2 size = sizeOf(mask.area());
    return hulls::raycastCells(path, mask, 1, cellAt(size.x), cellAt(size.y));
}

std::optional<Vec2> solidUnder(const Mask& mask, Rect rect)
{
    const int left = cellAt(rect.left);
    const int right = cellBefore(rect.right);
    const int bottom = cellBefore(rect.bottom);
    for (int y = cellAt(rect.top); y <= bottom; ++y) {
        for (int x = left; x <= right; ++x) {
            if (mask.solid(x, y)) {
                return centreOf(squareOf(x, y, 1));
            }
        }
    }
    return std::nullopt;
}

std::vector<Vec2> pixelsUnder(Circle circle)
{
    const Rect bounds = boundsOf(circle);
    std::vector<Vec2> covered;
    const int left = cellAt(bounds.left);
    const int right = cellBefore(bounds.right);
    const int bottom = cellBefore(bounds.bottom);
    for (int y = cellAt(bounds.top); y <= bottom; ++y) {
        for (int x = left; x <= right; ++x) {
            if (overlaps(circle, squareOf(x, y, 1))) {
                covered.push_back(centreOf(squareOf(x, y, 1)));
            }
        }
    }
    return covered;
}

std::optional<Vec2> solidAlong(const Mask& mask, Segment path)
{
    if (mask.solid(path.from)) {
        return path.from;
    }
    const std::optional<Hit> hit = raycast(path, mask);
    return hit ? std::optional(between(path.from, path.to, hit->time)) : std::nullopt;
}

} // namespace hittest
