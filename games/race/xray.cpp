// What the X-ray shows of each test. Nothing here decides anything.

#include "rules.hpp"

namespace {

Circle magnified(Box car, Box moved)
{
    return {between(car.centre, moved.centre, 0.5F), 40 + distance(car.centre, moved.centre) / 2};
}

} // namespace

void markCentre(Box car, Box moved, bool onGrass, Marks& marks)
{
    marks.probe(moved.centre, onGrass);
    marks.working("x: {} + {} = {}", {car.centre.x, moved.centre.x - car.centre.x, moved.centre.x});
    marks.working("y: {} + {} = {}", {car.centre.y, moved.centre.y - car.centre.y, moved.centre.y});
    marks.verdict(onGrass, 0, magnified(car, moved),
                  onGrass ? "the pixel at ({}, {}) is grass, so the car is slowed"
                          : "the pixel at ({}, {}) is road, so nothing slows the car",
                  {moved.centre.x, moved.centre.y});
}

void markWheels(Box car, Box moved, const std::vector<Vec2>& onGrass, Marks& marks)
{
    for (const Vec2 wheel : wheelsOf(moved)) {
        const bool grass = std::count(onGrass.begin(), onGrass.end(), wheel) > 0;
        marks.probe(wheel, grass);
        marks.working(grass ? "({}, {}): grass" : "({}, {}): road", {wheel.x, wheel.y});
    }
    const auto wheels = static_cast<float>(onGrass.size());
    marks.verdict(wheels > 0, 0, magnified(car, moved),
                  "{} of the 4 wheels will land on grass, so the drag is {}%",
                  {wheels, 25 * wheels});
}

void markPaths(Box car, Box moved, const std::array<std::optional<Vec2>, 4>& firstGrass,
               float wheels, Marks& marks)
{
    for (std::size_t wheel = 0; wheel < 4 && marks.wanted(); ++wheel) {
        const Segment path{wheelsOf(car)[wheel], wheelsOf(moved)[wheel]};
        const bool grass = firstGrass[wheel].has_value();
        const Vec2 end = firstGrass[wheel].value_or(path.to);
        marks.line(path, inkFor(grass));
        marks.probe(end, grass);
        marks.working(grass ? "grass from ({}, {})" : "road as far as ({}, {})", {end.x, end.y});
    }
    marks.verdict(wheels > 0, 0, magnified(car, moved),
                  "{} of the 4 wheels will roll over grass, so the drag is {}%",
                  {wheels, 25 * wheels});
}

void markWalls(const World& world, Marks& marks)
{
    for (const Wall& wall : world.walls) {
        if (marks.wanted()) {
            marks.shape(wall.isRound ? ring({wall.box.centre, wall.box.size.x / 2})
                                     : outlineOf(wall.box),
                        Ink::real);
        }
    }
}
