#include "level/picture_level.hpp"

#include "collision/overlap.hpp"
#include "level/properties.hpp"
#include "level/terrain.hpp"

#include <algorithm>
#include <queue>
#include <utility>

namespace hittest_frame {
namespace {

// A free square that ends at a pixel is one wider than the smallest of the three that end just
// above it, just to its left, and just above that. Of equal squares, the most central wins.
Box largestFreeSquare(const Mask& mask)
{
    const Vec2 size = sizeOf(mask.area());
    std::vector<int> sides(static_cast<std::size_t>(size.x) + 1); // for one row, from x = -1
    int widest = 0;
    Vec2 best = size / 2;
    for (int y = 0; y < static_cast<int>(size.y); ++y) {
        int aboveLeft = 0;
        for (int x = 0; x < static_cast<int>(size.x); ++x) {
            const int side =
                mask.solid(x, y) ? 0 : 1 + std::min({sides[x], sides[x + 1], aboveLeft});
            aboveLeft = std::exchange(sides[x + 1], side);
            const Vec2 middle{static_cast<float>(2 * x + 2 - side) / 2,
                              static_cast<float>(2 * y + 2 - side) / 2};
            if (side > widest || (side == widest && lengthSquared(middle - size / 2) <
                                                        lengthSquared(best - size / 2))) {
                widest = side;
                best = middle;
            }
        }
    }
    return {best, Vec2{1, 1} * static_cast<float>(widest)};
}

float clearestHeading(const Mask& mask, Vec2 from)
{
    const float pastTheEdge = length(sizeOf(mask.area()));
    float longest = 0;
    float best = 0;
    for (int degrees = 0; degrees < 360; degrees += 15) {
        const auto heading = static_cast<float>(degrees);
        const Vec2 end = from + forward(heading) * pastTheEdge;
        const float clear = distance(from, solidAlong(mask, {from, end}).value_or(end));
        if (clear > longest) {
            longest = clear;
            best = heading;
        }
    }
    return best;
}

// Is the paint one wide stroke that goes all round some paper, and touches no edge? Paper is
// flooded from the corner, and then the paint becomes the free part.
bool swapIfALoop(Image& image)
{
    const int narrowestRoad = 30; // pixels
    const Mask paint = maskOf(image, {}, areaOf(image));
    if (!contains(grown(paint.area(), -1), paint.solidBounds())) {
        return false;
    }
    Mask reached = paint;
    for (std::queue<std::pair<int, int>> next({{0, 0}}); !next.empty(); next.pop()) {
        if (const auto [x, y] = next.front(); !reached.solid(x, y)) {
            reached.fill(x, y);
            for (const auto& [dx, dy] : {std::pair{1, 0}, {-1, 0}, {0, 1}, {0, -1}}) {
                next.emplace(std::clamp(x + dx, 0, image.width - 1),
                             std::clamp(y + dy, 0, image.height - 1));
            }
        }
    }
    Image swapped = image;
    for (Colour& pixel : swapped.pixels) {
        pixel = isSolid(pixel) ? Colour{0, 0, 0, 0} : palette::grass;
    }
    const Vec2 widest = largestFreeSquare(maskOf(swapped, {}, areaOf(image))).size;
    if (largestFreeSquare(reached).size.x < narrowestRoad || widest.x < narrowestRoad) {
        return false;
    }
    image = std::move(swapped);
    return true;
}

} // namespace

Level readPictureLevel(const Path& file, bool hasRoad)
{
    Level level = levelNamedAfter(file);
    level.isPicture = true;
    Image image = readImage(file);
    level.isRedrawn = isJpeg(file) && turnUpright(image, file);
    removeSpecks(image, file);
    level.warning = clearPaper(image, level.file);
    if (hasRoad && swapIfALoop(image)) {
        level.isRedrawn = true;
    }
    level.area = areaOf(image);
    level.terrain = std::make_shared<Mask>(maskOf(image, {}, level.area));
    level.layers = {{std::make_shared<Image>(std::move(image)), level.area}};

    const Vec2 start = largestFreeSquare(*level.terrain).centre;
    level.start = {
        "start", Shape::point, level.file, {start, {}, clearestHeading(*level.terrain, start)}};
    level.start.path = level.start.outline = outlineOf(level.start.box);
    return level;
}

} // namespace hittest_frame
