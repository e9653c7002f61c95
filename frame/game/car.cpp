#include "game/car.hpp"

namespace {

constexpr float fullLock = 38;      // degrees that the front wheels can turn
constexpr float axleOffset = 27;    // pixels from the centre to either axle
constexpr float reverseShare = 0.7; // of the top speed
constexpr float brakePower = 3;     // times the acceleration

// 1 for the first key, -1 for the second and 0 for neither. The first beats the second.
float choose(bool first, bool second)
{
    if (first) {
        return 1;
    }
    return second ? -1 : 0;
}

} // namespace

Vec2 noseOf(Box body) { return toLevel(body, {0, -body.size.y / 2}); }

Car drive(Car car, Keys keys, float speed, float turnRate)
{
    car.speed = choose(keys.up, keys.down) * speed;
    car.body.heading = wrapped(car.body.heading - choose(keys.left, keys.right) * turnRate);
    car.body.centre += forward(car.body.heading) * car.speed;
    return car;
}

Car steer(Car car, Keys keys, float topSpeed, float acceleration, float turnRate)
{
    const float pedal = choose(keys.up, keys.down);
    const float wanted = pedal * topSpeed * (pedal < 0 ? reverseShare : 1);
    const bool braking = pedal * car.speed < 0;
    car.speed = approach(car.speed, wanted, acceleration * (braking ? brakePower : 1));
    car.wheelAngle = approach(car.wheelAngle, arrowDirection(keys).x * fullLock, turnRate);

    // Each axle rolls the way its own wheels point, and the body lines up between them.
    // That is why the back of a car cuts the corner, and why reversing into a gap works.
    const float heading = car.body.heading;
    const Vec2 front =
        toLevel(car.body, {0, -axleOffset}) + forward(heading + car.wheelAngle) * car.speed;
    const Vec2 back = toLevel(car.body, {0, axleOffset}) +
                      forward(heading) * (car.speed * cosine(car.wheelAngle));
    if (car.speed != 0) {
        car.body.centre = between(front, back, 0.5F);
        car.body.heading = car.wheelAngle == 0 ? heading : headingOf(front - back);
    }
    return car;
}

Scrape scrapeAlong(Car car, Car moved, const std::function<bool(Box)>& isFree)
{
    const int widestGlance = 36; // degrees
    const float deflection = 2;  // degrees that the obstacle turns the car in one tick
    const float speedKept = 0.98F;
    const Vec2 move = forward(car.body.heading) * moved.speed;
    car.wheelAngle = moved.wheelAngle; // the wheels can turn even when the car cannot

    // A car that is pressed against a wall would try every angle on every tick, so we first try a
    // few.
    bool mayGlance = false;
    for (const float glance : {-36.0F, -12.0F, 0.0F, 12.0F, 36.0F}) {
        mayGlance = mayGlance || isFree(shifted(car.body, rotated(move, glance) * cosine(glance)));
    }
    for (int degrees = 0; degrees <= widestGlance && mayGlance && moved.speed != 0; degrees += 3) {
        const auto glance = static_cast<float>(degrees);
        for (const float turn : {deflection, 0.0F}) {
            for (const float side : {1.0F, -1.0F}) {
                Box along = shifted(car.body, rotated(move, side * glance) * cosine(glance));
                // It turns about the end that leads, which so stays against the obstacle.
                const Vec2 lead{0, std::copysign(along.size.y / 2, -moved.speed)};
                const Vec2 end = toLevel(along, lead);
                along.heading = wrapped(along.heading + side * std::min(turn, glance));
                along.centre += end - toLevel(along, lead);
                if (isFree(along)) {
                    return {{along, moved.speed * speedKept * cosine(glance), car.wheelAngle},
                            std::abs(moved.speed) * sine(std::max(glance, 3.0F))};
                }
            }
        }
    }
    car.speed = 0;
    return {car, std::abs(moved.speed)};
}
