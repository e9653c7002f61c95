// Ways to decide whether the boat is aground, from the naive to the exact.
// Each method makes its test, and then tells the X-ray what it found.

#include "rules.hpp"

namespace {

// Any one of the places where the hull is on land will do as an answer.
std::optional<Vec2> anyOf(const std::vector<Vec2>& onLand)
{
    if (onLand.empty()) {
        return std::nullopt;
    }
    return onLand.back();
}

} // namespace

// Test the centre against one rectangle round all the land, which takes in every bay as well.
std::optional<Vec2> mapBox(const World& world, Circle hull, Marks& marks)
{
    const Rect box = world.land->solidBounds();
    const bool inside = contains(box, hull.centre);

    markMapBox(hull, box, inside, marks);
    if (inside) {
        return hull.centre;
    }
    return std::nullopt;
}

// Test the one pixel under the centre. By the time that is land, half of the hull is ashore.
std::optional<Vec2> centre(const World& world, Circle hull, Marks& marks)
{
    const bool land = world.land->solid(hull.centre);

    markCentre(hull, land, marks);
    if (land) {
        return hull.centre;
    }
    return std::nullopt;
}

// Test eight points round the rim. The four diagonal ones are 0.707 of the radius across and down,
// because 0.707^2 + 0.707^2 = 1. Anything thinner than the gap between two points can slip in.
std::optional<Vec2> eightPoints(const World& world, Circle hull, Marks& marks)
{
    const float d = 0.707F;
    const std::vector<Vec2> spokes{{0, -1}, {d, -d}, {1, 0},  {d, d},
                                   {0, 1},  {-d, d}, {-1, 0}, {-d, -d}};
    std::vector<Vec2> onLand;
    for (const Vec2 spoke : spokes) {
        const Vec2 point = hull.centre + spoke * hull.radius;
        if (world.land->solid(point)) {
            onLand.push_back(point);
        }
    }

    markPoints(hull, spokes, onLand, marks);
    return anyOf(onLand);
}

// Test every pixel under the hull.
std::optional<Vec2> wholeDisc(const World& world, Circle hull, Marks& marks)
{
    const std::vector<Vec2> pixels = pixelsUnder(hull);
    std::vector<Vec2> onLand;
    for (const Vec2 pixel : pixels) {
        if (world.land->solid(pixel)) {
            onLand.push_back(pixel);
        }
    }

    markPixels(hull, pixels, onLand, marks);
    return anyOf(onLand);
}
