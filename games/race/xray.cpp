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
    marks.verdict(onGrass, 0, magnified(car, moved),
                  onGrass ? "the pixel at ({}, {}) is grass, so the car is slowed"
                          : "the pixel at ({}, {}) is road, so nothing slows the car",
                  {moved.centre.x, moved.centre.y});
}

void markWheels(Box car, Box moved, const std::vector<Vec2>& onGrass, Marks& marks)
{
    for (const Vec2 wheel : wheelsOf(moved)) {
        marks.probe(wheel, std::count(onGrass.begin(), onGrass.end(), wheel) > 0);
    }
    const auto wheels = static_cast<float>(onGrass.size());
    marks.verdict(wheels > 0, 0, magnified(car, moved),
                  "{} of the 4 wheels will land on grass, so the drag is {}%",
                  {wheels, 25 * wheels});
}

void markPaths(Box car, Box moved, const std::array<std::optional<Vec2>, 4>& firstGrass,
               float wheels, Marks& marks)
{
    for (std::size_t wheel = 0; wheel < 4; ++wheel) {
        const Segment path{wheelsOf(car)[wheel], wheelsOf(moved)[wheel]};
        marks.line(path, inkFor(firstGrass[wheel].has_value()));
        marks.probe(firstGrass[wheel].value_or(path.to), firstGrass[wheel].has_value());
    }
    marks.verdict(wheels > 0, 0, magnified(car, moved),
                  "{} of the 4 wheels will roll over grass, so the drag is {}%",
                  {wheels, 25 * wheels});
}
