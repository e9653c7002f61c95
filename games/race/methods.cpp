// Ways to decide how much of the car is on the grass, from the naive to the exact.
// The lines that use `marks` only tell the X-ray what to draw.

#include "rules.hpp"

namespace {

Circle magnified(Box car, Box moved)
{
    return {between(car.centre, moved.centre, 0.5F), 40 + distance(car.centre, moved.centre) / 2};
}

} // namespace

std::array<Vec2, 4> wheelsOf(Box car)
{
    const Vec2 trackAndWheelbase{20, 27}; // pixels between the wheels, across and along
    return cornersOf({car.centre, trackAndWheelbase, car.heading});
}

// Test one pixel: the one that the car's centre is about to reach. The wheels can go where they
// like.
float centrePoint(Box car, Box moved, const Mask& grass, Marks& marks)
{
    const bool onGrass = grass.solid(moved.centre);

    marks.probe(moved.centre, onGrass);
    marks.verdict(onGrass, 0, magnified(car, moved),
                  onGrass ? "the pixel at ({}, {}) is grass, so the car is slowed"
                          : "the pixel at ({}, {}) is road, so nothing slows the car",
                  {moved.centre.x, moved.centre.y});
    return onGrass ? 1 : 0;
}

// Test the pixel that each wheel is about to reach. Whatever lies on the way there is missed.
float fourWheels(Box car, Box moved, const Mask& grass, Marks& marks)
{
    float wheelsOnGrass = 0;
    for (const Vec2 wheel : wheelsOf(moved)) {
        const bool onGrass = grass.solid(wheel);
        wheelsOnGrass += onGrass ? 1 : 0;
        marks.probe(wheel, onGrass);
    }
    marks.verdict(wheelsOnGrass > 0, 0, magnified(car, moved),
                  "{} of the 4 wheels will land on grass, so the drag is {}%",
                  {wheelsOnGrass, 25 * wheelsOnGrass});
    return wheelsOnGrass / 4;
}

// Test every pixel that each wheel rolls over on its way.
float sweptWheels(Box car, Box moved, const Mask& grass, Marks& marks)
{
    const std::array<Vec2, 4> from = wheelsOf(car);
    const std::array<Vec2, 4> to = wheelsOf(moved);
    float wheelsOnGrass = 0;
    for (std::size_t wheel = 0; wheel < 4; ++wheel) {
        const Segment path{from[wheel], to[wheel]};
        const std::optional<Vec2> firstGrass = solidAlong(grass, path);
        wheelsOnGrass += firstGrass ? 1 : 0;
        marks.line(path, inkFor(firstGrass.has_value()));
        marks.probe(firstGrass.value_or(path.to), firstGrass.has_value());
    }
    marks.verdict(wheelsOnGrass > 0, 0, magnified(car, moved),
                  "{} of the 4 wheels will roll over grass, so the drag is {}%",
                  {wheelsOnGrass, 25 * wheelsOnGrass});
    return wheelsOnGrass / 4;
}
