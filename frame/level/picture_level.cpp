#include "level/picture_level.hpp"

#include "level/properties.hpp"
#include "level/terrain.hpp"

#include <algorithm>
#include <utility>

namespace hittest {
namespace {

// A free square that ends at a pixel is one wider than the smallest of the three that end just
// above it, just to its left, and just above that. Of equal squares, the most central wins.
Vec2 middleOfLargestSquare(const Mask& mask)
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
    return best;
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

} // namespace

Level readPictureLevel(const Path& file)
{
    Level level = levelNamedAfter(file);
    level.isPicture = true;
    Image image = readImage(file);
    removeSpecks(image, file);
    clearPaper(image, level.file);
    level.area = areaOf(image);
    level.terrain = std::make_shared<Mask>(maskOf(image, {}, level.area));
    level.layers = {{std::make_shared<Image>(std::move(image)), level.area}};

    const Vec2 start = middleOfLargestSquare(*level.terrain);
    level.start = {
        "start", Shape::point, level.file, {start, {}, clearestHeading(*level.terrain, start)}};
    level.start.path = level.start.outline = outlineOf(level.start.box);
    return level;
}

} // namespace hittest
