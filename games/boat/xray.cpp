// What the X-ray shows of each test. Nothing here decides anything.

#include "rules.hpp"

namespace {

Circle magnified(Circle hull) { return {hull.centre, 2.4F * hull.radius}; }

float countOf(const std::vector<Vec2>& points) { return static_cast<float>(points.size()); }

} // namespace

void markMapBox(Circle hull, Rect box, bool inside, Marks& marks)
{
    marks.shape(box, inkFor(inside));
    marks.working("x: is {} ≤ {} ≤ {}?", {box.left, hull.centre.x, box.right});
    marks.working("y: is {} ≤ {} ≤ {}?", {box.top, hull.centre.y, box.bottom});
    marks.probe(hull.centre, inside);
    marks.verdict(inside, 0, magnified(hull),
                  inside ? "({}, {}) is within x {} to {} and y {} to {}, so it is aground"
                         : "({}, {}) is not within x {} to {} and y {} to {}, so it is afloat",
                  {hull.centre.x, hull.centre.y, box.left, box.right, box.top, box.bottom});
}

void markCentre(Circle hull, bool land, Marks& marks)
{
    marks.pixels(
        rectAround({std::floor(hull.centre.x) + 0.5F, std::floor(hull.centre.y) + 0.5F}, {1, 1}),
        land);
    marks.probe(hull.centre, land);
    marks.verdict(land, 0, magnified(hull),
                  land ? "the pixel at ({}, {}) is land, so it is aground"
                       : "the pixel at ({}, {}) is water, so it is afloat",
                  {hull.centre.x, hull.centre.y});
}

void markPoints(Circle hull, const std::vector<Vec2>& spokes, const std::vector<Vec2>& onLand,
                Marks& marks)
{
    for (const Vec2 spoke : spokes) {
        marks.probe(hull.centre + spoke * hull.radius, false);
    }
    marks.working("straight: {} from the centre", {hull.radius});
    marks.working("diagonal: 0.707 × {} = {}", {hull.radius, spokes[1].x * hull.radius});
    for (const Vec2 point : onLand) {
        marks.probe(point, true); // this covers the other mark
    }
    marks.verdict(!onLand.empty(), 0, magnified(hull),
                  onLand.empty() ? "there is land at {} of the {} points, so it is afloat"
                                 : "there is land at {} of the {} points, so it is aground",
                  {countOf(onLand), countOf(spokes)});
}

void markPixels(Circle hull, const std::vector<Vec2>& pixels, const std::vector<Vec2>& onLand,
                Marks& marks)
{
    if (!marks.wanted()) {
        return;
    }
    for (const Vec2 pixel : pixels) {
        marks.pixels(rectAround(pixel, {1, 1}),
                     std::count(onLand.begin(), onLand.end(), pixel) > 0);
    }
    marks.working("{} pixels tested", {countOf(pixels)});
    if (!onLand.empty()) {
        marks.working("land at ({}, {})", {onLand.back().x - 0.5F, onLand.back().y - 0.5F});
        marks.probe(onLand.back(), true);
    }
    marks.verdict(!onLand.empty(), 0, magnified(hull),
                  onLand.empty() ? "there is land at {} of the hull's {} pixels, so it is afloat"
                                 : "there is land at {} of the hull's {} pixels, so it is aground",
                  {countOf(onLand), countOf(pixels)});
}
