#include "collision/mask.hpp"

#include "collision/overlap.hpp"

namespace hittest {
namespace {

int pixelAt(float coordinate) { return static_cast<int>(std::floor(coordinate)); }
int pixelAfter(float coordinate) { return static_cast<int>(std::ceil(coordinate)); }

Rect squareOf(int x, int y)
{
    return shifted(Rect{0, 0, 1, 1}, {static_cast<float>(x), static_cast<float>(y)});
}

// The share of a move, along one axis, after which it leaves a pixel. Over 1 means that it stays.
float leavingTime(int pixel, float from, float move)
{
    return move == 0 ? 2 : (static_cast<float>(move > 0 ? pixel + 1 : pixel) - from) / move;
}

} // namespace

Mask::Mask(int width, int height, bool walled)
    : width(width), height(height), walled(walled), pixels(static_cast<std::size_t>(width) * height)
{
}

void Mask::fill(int x, int y)
{
    if (has(x, y)) {
        pixels[y * width + x] = true;
        bounds = sizeOf(bounds) == Vec2{} ? squareOf(x, y) : joined(bounds, squareOf(x, y));
    }
}

bool Mask::solid(Vec2 point) const { return solid(pixelAt(point.x), pixelAt(point.y)); }

std::optional<Vec2> solidUnder(const Mask& mask, Rect rect)
{
    for (int y = pixelAt(rect.top); y < pixelAfter(rect.bottom); ++y) {
        for (int x = pixelAt(rect.left); x < pixelAfter(rect.right); ++x) {
            if (mask.solid(x, y)) {
                return centreOf(squareOf(x, y));
            }
        }
    }
    return std::nullopt;
}

std::vector<Vec2> pixelsUnder(Circle circle)
{
    const Rect bounds = boundsOf(circle);
    std::vector<Vec2> covered;
    for (int y = pixelAt(bounds.top); y < pixelAfter(bounds.bottom); ++y) {
        for (int x = pixelAt(bounds.left); x < pixelAfter(bounds.right); ++x) {
            if (overlaps(circle, squareOf(x, y))) {
                covered.push_back(centreOf(squareOf(x, y)));
            }
        }
    }
    return covered;
}

// Step from pixel to pixel, always through whichever side the path reaches first. Sampling the
// path at even steps would be simpler, but could slip between two pixels that meet at a corner.
std::optional<Vec2> solidAlong(const Mask& mask, Segment path)
{
    const Vec2 move = path.to - path.from;
    int x = pixelAt(path.from.x);
    int y = pixelAt(path.from.y);
    for (float time = 0; time <= 1;) {
        if (mask.solid(x, y)) {
            return path.from + move * time;
        }
        const float timeX = leavingTime(x, path.from.x, move.x);
        const float timeY = leavingTime(y, path.from.y, move.y);
        if (timeX < timeY) {
            x += move.x > 0 ? 1 : -1;
        } else {
            y += move.y > 0 ? 1 : -1;
        }
        time = std::min(timeX, timeY);
    }
    return std::nullopt;
}

} // namespace hittest
