// Ways to decide whether the boat is aground, from the naive to the exact.
// The lines that use `marks` only tell the X-ray what to draw.

#include "rules.hpp"

namespace {

Circle magnified(Circle hull) { return {hull.centre, 2.4F * hull.radius}; }

} // namespace

// Test the centre against one rectangle round all the land, which takes in every bay as well.
std::optional<Vec2> mapBox(const World& world, Circle hull, Marks& marks)
{
    const Rect box = world.land->solidBounds();
    const bool inside = contains(box, hull.centre);

    marks.shape(box, inkFor(inside));
    marks.probe(hull.centre, inside);
    marks.verdict(inside, 0, magnified(hull),
                  inside ? "({}, {}) is within x {} to {} and y {} to {}, so it is aground"
                         : "({}, {}) is not within x {} to {} and y {} to {}, so it is afloat",
                  {hull.centre.x, hull.centre.y, box.left, box.right, box.top, box.bottom});
    return inside ? std::optional(hull.centre) : std::nullopt;
}

// Test the one pixel under the centre. By the time that is land, half of the hull is ashore.
std::optional<Vec2> centre(const World& world, Circle hull, Marks& marks)
{
    const bool land = world.land->solid(hull.centre);

    marks.probe(hull.centre, land);
    marks.verdict(land, 0, magnified(hull),
                  land ? "the pixel at ({}, {}) is land, so it is aground"
                       : "the pixel at ({}, {}) is water, so it is afloat",
                  {hull.centre.x, hull.centre.y});
    return land ? std::optional(hull.centre) : std::nullopt;
}

// Test eight points round the rim. The four diagonal ones are 0.707 of the radius across and down,
// because 0.707^2 + 0.707^2 = 1. Anything thinner than the gap between two points can slip in.
std::optional<Vec2> eightPoints(const World& world, Circle hull, Marks& marks)
{
    const float d = 0.707F;
    const std::vector<Vec2> spokes{{0, -1}, {d, -d}, {1, 0},  {d, d},
                                   {0, 1},  {-d, d}, {-1, 0}, {-d, -d}};
    std::optional<Vec2> shore;
    float onLand = 0;
    for (const Vec2 spoke : spokes) {
        const Vec2 point = hull.centre + spoke * hull.radius;
        const bool land = world.land->solid(point);
        marks.probe(point, land);
        if (land) {
            shore = point;
            ++onLand;
        }
    }
    marks.verdict(shore.has_value(), 0, magnified(hull),
                  shore ? "there is land at {} of the {} points, so it is aground"
                        : "there is land at {} of the {} points, so it is afloat",
                  {onLand, static_cast<float>(spokes.size())});
    return shore;
}

// Test every pixel under the hull.
std::optional<Vec2> wholeDisc(const World& world, Circle hull, Marks& marks)
{
    const std::vector<Vec2> pixels = pixelsUnder(hull);
    std::optional<Vec2> shore;
    float onLand = 0;
    for (const Vec2 pixel : pixels) {
        const bool land = world.land->solid(pixel);
        if (marks.wanted()) {
            marks.pixels(rectAround(pixel, {1, 1}), land);
        }
        if (land) {
            shore = pixel;
            ++onLand;
        }
    }
    if (shore) {
        marks.probe(*shore, true);
    }
    marks.verdict(shore.has_value(), 0, magnified(hull),
                  shore ? "there is land at {} of the hull's {} pixels, so it is aground"
                        : "there is land at {} of the hull's {} pixels, so it is afloat",
                  {onLand, static_cast<float>(pixels.size())});
    return shore;
}
