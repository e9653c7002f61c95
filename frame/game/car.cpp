#include "game/car.hpp"

namespace {

using IsFree = std::function<bool(Box)>;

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

// How much of the move can be made, from 0 to 1. Each try halves the doubt.
float freeShareOf(Vec2 move, Box body, const IsFree& isFree)
{
    if (isFree(shifted(body, move))) {
        return 1;
    }
    float share = 0;
    for (const float more : {0.5F, 0.25F, 0.125F, 0.0625F, 0.03125F}) {
        share += isFree(shifted(body, move * (share + more))) ? more : 0;
    }
    const float hair = 0.02F; // pixels, so that rounding cannot leave the car inside
    return share * length(move) > hair ? share - hair / length(move) : 0;
}

// What is left of a move that is turned aside: the further it is turned, the shorter it gets.
Vec2 aside(Vec2 move, float degrees) { return rotated(move, degrees) * cosine(degrees); }

// The least angle by which the move must be turned to run along the obstacle, positive to the
// right. A hit that is too square has none.
std::optional<float> glanceOf(Vec2 move, Box body, const IsFree& isFree)
{
    const float widest = 37; // degrees: a move along a wall at 36 must be clear of it
    const Vec2 probe = unit(move) * std::max(length(move), 3.0F); // far longer than the gap
    const auto clears = [&](float degrees) { return isFree(shifted(body, aside(probe, degrees))); };

    // A car that is pressed against a wall would try every angle on every tick, so we first try a
    // few.
    if (!clears(widest) && !clears(-widest) && !clears(13) && !clears(-13)) {
        return std::nullopt;
    }
    for (int degrees = 1; degrees <= static_cast<int>(widest); degrees += 3) {
        for (const int glance : {degrees, -degrees}) {
            if (clears(static_cast<float>(glance))) {
                return static_cast<float>(glance);
            }
        }
    }
    return std::nullopt;
}

// Turns the car about one of its corners, which is given in its own coordinates.
Box swung(Box body, Vec2 corner, float degrees)
{
    Box turned{body.centre, body.size, wrapped(body.heading + degrees)};
    turned.centre += toLevel(body, corner) - toLevel(turned, corner);
    return turned;
}

// The corner that leads, on the side that a turn this way leaves.
Vec2 outerCorner(Box body, float speed, float degrees)
{
    return Vec2{std::copysign(body.size.x, degrees), body.size.y} * (speed < 0 ? 0.5F : -0.5F);
}

// The car swings about the corner that leads, which so stays against the obstacle. It turns less
// if it is slow, and as its tail comes to the obstacle too.
Box turnedAway(Box body, float speed, float glance, const IsFree& isFree)
{
    const float most = std::min({2.0F, 1.5F * std::abs(speed), std::abs(glance)}); // degrees
    for (const float share : {1.0F, 0.5F, 0.25F}) {
        const Box turned =
            swung(body, outerCorner(body, speed, glance), std::copysign(most * share, glance));
        if (isFree(turned)) {
            return turned;
        }
    }
    return body;
}

// Steering away from a wall swings the tail into it. So the tail slides along it instead.
Box steeredClear(Box straightOn, float speed, float degrees, const IsFree& isFree)
{
    const Vec2 leading = outerCorner(straightOn, speed, degrees);
    const Box turned = swung(straightOn, {leading.x, -leading.y}, degrees);
    return isFree(turned) ? turned : straightOn;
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

Scrape scrapeAlong(Car car, Car moved, const IsFree& isFree)
{
    const float speedKept = 0.98F;
    const float gentlest = 3; // degrees: a touch that only the steering made costs this much
    const Vec2 move = forward(car.body.heading) * moved.speed;
    const float done = freeShareOf(move, car.body, isFree);
    const Box touching = shifted(car.body, move * done);
    if (done == 1) {
        const float turn = turnBetween(car.body.heading, moved.body.heading);
        return {{steeredClear(touching, moved.speed, turn, isFree), moved.speed * speedKept,
                 moved.wheelAngle},
                std::abs(moved.speed) * sine(gentlest)};
    }
    if (const std::optional<float> glance = glanceOf(move, touching, isFree)) {
        for (const float share : {1 - done, 1.0F}) { // it may take a whole move to clear a corner
            if (const Box along = shifted(touching, aside(move, *glance) * share); isFree(along)) {
                return {{turnedAway(along, moved.speed, *glance, isFree),
                         moved.speed * speedKept * cosine(*glance), moved.wheelAngle},
                        std::abs(moved.speed) * sine(std::max(std::abs(*glance), gentlest))};
            }
        }
    }
    // The wheels can turn even when the car cannot.
    return {{touching, 0, moved.wheelAngle}, std::abs(moved.speed)};
}

Box withElbows(Box body) { return {body.centre, body.size + Vec2{2, 0}, body.heading}; }
