// Cars bump each other and the walls. A contact's depth says how far to move a car out, and its
// normal says which way, and which part of its velocity to give up.

#include "rules.hpp"

#include "collision/gap.hpp"

namespace {

constexpr float bounciness = 0.3F; // the share of the closing speed that becomes parting speed
constexpr float shoveKept = 0.9F;  // from one tick to the next
constexpr float hair = 0.02F;      // pixels, so that rounding cannot leave a car inside

std::optional<Contact> contactWith(Box car, const Wall& wall)
{
    if (farApart(car, wall.box)) {
        return std::nullopt; // as for nearly every wall
    }
    return contact(car, shapeOf(wall));
}

Vec2 velocityOf(const Racer& racer)
{
    return forward(racer.car.heading - racer.slip) * racer.speed + racer.shove;
}

// The part of a push that is along the car's course changes its speed. The rest shoves it sideways.
void push(Racer& racer, Vec2 change)
{
    const Vec2 course = forward(racer.car.heading - racer.slip);
    racer.speed += dot(change, course);
    racer.shove += change - course * dot(change, course);
}

// Two cars weigh the same, and so share the push. A wall takes none of it.
void moveOut(Racer& racer, Contact touch, Racer* other)
{
    const Vec2 theirs = other == nullptr ? Vec2{} : velocityOf(*other);
    const float closing = std::max(dot(theirs - velocityOf(racer), touch.normal), 0.0F);
    const Vec2 change = touch.normal * (closing * (1 + bounciness));
    racer.knock = racer.knock.value_or(Knock{touch, racer.car, closing});
    racer.car.centre += touch.normal * (touch.depth + hair);
    push(racer, other == nullptr ? change : change / 2);
    if (other != nullptr) {
        push(*other, -change / 2);
    }
}

// Answers whether the car touched anything.
bool moveOutOfAll(World& world, Racer& racer)
{
    bool touched = false;
    for (Racer& other : world.racers) {
        const bool isNear = &other != &racer && !farApart(racer.car, other.car);
        if (const std::optional<Contact> touch =
                isNear ? contact(racer.car, other.car) : std::nullopt) {
            moveOut(racer, *touch, &other);
            touched = true;
        }
    }
    for (const Wall& wall : world.walls) {
        if (const std::optional<Contact> touch = contactWith(racer.car, wall)) {
            moveOut(racer, *touch, nullptr);
            touched = true;
        }
    }
    racer.car.centre = nearestPoint(roomForCentres(world), racer.car.centre);
    return touched;
}

} // namespace

AnyShape shapeOf(const Wall& wall)
{
    if (wall.isRound) {
        return Circle{wall.box.centre, wall.box.size.x / 2};
    }
    return wall.box;
}

Rect roomForCentres(const World& world)
{
    return grown(world.grass->area(), -length(racerSize) / 2);
}

// Is there room for one more car here?
bool isClear(const World& world, Box car)
{
    for (const Racer& racer : world.racers) {
        if (overlaps(car, racer.car)) {
            return false;
        }
    }
    for (const Wall& wall : world.walls) {
        if (contactWith(car, wall)) {
            return false;
        }
    }
    return true;
}

// Moving out of one thing can move a car into another. If a few tries do not free it, it goes back
// to where it was, which no other car can have taken yet.
void bumpApart(World& world, Racer& racer, Box before)
{
    const int mostTries = 4;
    racer.knock.reset();
    racer.shove = length(racer.shove) < 0.01F ? Vec2{} : racer.shove * shoveKept;
    for (int tries = 0; tries < mostTries; ++tries) {
        if (!moveOutOfAll(world, racer)) {
            return;
        }
    }
    racer.car = before;
}

void reportKnock(const World& world, const Racer& racer, Report& report)
{
    if (!racer.knock) {
        return;
    }
    const auto [touch, car, closing] = *racer.knock;
    const Vec2 place = nearestPoint(car, car.centre - touch.normal * length(racerSize));
    if (closing > 0.5F) {
        report.event("bump", place, closing / world.tuning.speed);
    }
    report.marks.shape(car, Ink::hit);
    report.marks.arrow(place, touch.normal * 40, Ink::hit);
    report.marks.verdict(true, 0, {place, 50}, "a bump {} deep, so it moves out along ({}, {})",
                         {touch.depth, touch.normal.x, touch.normal.y});
}
