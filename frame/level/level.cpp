#include "level/level.hpp"

#include "collision/overlap.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

bool areInOrder(const MedalLimits& limits, bool ofPoints)
{
    std::vector<float> given;
    for (const std::optional<float> limit : limits) {
        if (limit) {
            given.push_back(ofPoints ? -*limit : *limit);
        }
    }
    return std::is_sorted(given.begin(), given.end());
}

std::string moveItInto(const Level& level)
{
    return fmt::format("the level, which is {} by {} pixels; move it further in, or use Resize Map "
                       "in Tiled's Map menu",
                       level.area.right, level.area.bottom);
}

std::vector<Object> objectsOf(const Level& level, const std::string& className, std::size_t most)
{
    std::vector<Object> found;
    for (const Object& object : level.objects) {
        if (object.className == className) {
            found.push_back(object);
        }
    }
    if (found.size() > most) {
        refuse(found[most].where,
               fmt::format("the level is over the limit of {} of the class {}; remove some", most,
                           className));
    }
    return found;
}

bool isBuried(const Mask& terrain, Rect place)
{
    const Rect pixels = grown(terrain.area(), -0.5F);
    const Vec2 from = nearestPoint(pixels, {place.left, place.top});
    const Vec2 to = nearestPoint(pixels, {place.right, place.bottom});
    for (int y = static_cast<int>(from.y); y <= static_cast<int>(to.y); ++y) {
        for (int x = static_cast<int>(from.x); x <= static_cast<int>(to.x); ++x) {
            if (!terrain.solid(x, y)) {
                return false;
            }
        }
    }
    return true;
}

Circle circleOf(const Object& object, float usualRadius)
{
    if (object.shape == Shape::point) {
        return {object.box.centre, usualRadius};
    }
    if (std::abs(object.box.size.x - object.box.size.y) > 1 || object.box.size.x < 2) {
        refuse(
            object.where,
            "a " + object.className +
                " must be round, and 2 pixels or more across; give it the same width and height");
    }
    return {object.box.centre, object.box.size.x / 2};
}

Polygon solidOutlineOf(const Object& object)
{
    // Edges that only meet at an end do not count, and so a point that was clicked twice is
    // harmless.
    const Polygon& outline = object.outline;
    for (std::size_t i = 0; object.shape == Shape::polygon && i < outline.size(); ++i) {
        const Segment edge = edgeOf(outline, i);
        for (std::size_t j = 0; j + 1 < i; ++j) {
            const Segment earlier{outline[j], outline[j + 1]};
            if (overlaps(edge, earlier)) {
                const Vec2 place = crossing(edge, earlier).value_or(edge.from);
                refuse(object.where, fmt::format("this {}'s outline crosses itself at ({:.0f}, "
                                                 "{:.0f}); move its points so that it does not",
                                                 object.className, place.x, place.y));
            }
        }
    }
    return outline;
}

void checkStart(const Level& level, Rect bounds, bool blocked)
{
    const bool overEdge = !contains(level.area, bounds);
    if (level.isPicture && (overEdge || blocked)) {
        refuse(level.file,
               "there is no room for the player to start; leave a white patch 60 pixels across, or "
               "a transparent one if the picture has any transparent pixels");
    }
    if (overEdge) {
        refuse(level.start.where, "the player would start over the edge of " + moveItInto(level));
    }
    if (blocked) {
        refuse(level.start.where, "the player would start inside an obstacle; move the start to "
                                  "a free spot");
    }
}
