// Ways to decide how much of the car is on the grass, from the naive to the exact.
// Each method makes its test, and then tells the X-ray what it found.

#include "rules.hpp"

std::array<Vec2, 4> wheelsOf(Box car)
{
    const float x = car.size.x * 10 / racerSize.x;    // from the centre to each side: 10 pixels
    const float y = car.size.y * 13.5F / racerSize.y; // and to the front and the back
    return {toLevel(car, {-x, -y}), toLevel(car, {x, -y}), toLevel(car, {x, y}),
            toLevel(car, {-x, y})};
}

// Test one pixel: the one that the car's centre is about to reach. The wheels can go where they
// like.
float centrePoint(Box car, Box moved, const Mask& grass, Marks& marks)
{
    const bool onGrass = grass.solid(moved.centre);

    markCentre(car, moved, onGrass, marks);
    return onGrass ? 1 : 0;
}

// Test the pixel that each wheel is about to reach. Whatever lies on the way there is missed.
float fourWheels(Box car, Box moved, const Mask& grass, Marks& marks)
{
    std::vector<Vec2> onGrass;
    for (const Vec2 wheel : wheelsOf(moved)) {
        if (grass.solid(wheel)) {
            onGrass.push_back(wheel);
        }
    }

    markWheels(car, moved, onGrass, marks);
    return static_cast<float>(onGrass.size()) / 4;
}

// Test every pixel that each wheel rolls over on its way.
float sweptWheels(Box car, Box moved, const Mask& grass, Marks& marks)
{
    const std::array<Vec2, 4> from = wheelsOf(car);
    const std::array<Vec2, 4> to = wheelsOf(moved);
    std::array<std::optional<Vec2>, 4> firstGrass;
    float wheelsOnGrass = 0;
    for (std::size_t wheel = 0; wheel < 4; ++wheel) {
        firstGrass[wheel] = solidAlong(grass, {from[wheel], to[wheel]});
        wheelsOnGrass += firstGrass[wheel] ? 1 : 0;
    }

    markPaths(car, moved, firstGrass, wheelsOnGrass, marks);
    return wheelsOnGrass / 4;
}
