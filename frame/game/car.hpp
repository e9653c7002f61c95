// Two ways to drive a car, shared by parking and stones. Neither looks for obstacles: each returns
// the car as it would be after one tick, and the game decides whether to keep that move.
#pragma once

#include "collision/shapes.hpp"
#include "input/keys.hpp"
#include "system/module.hpp"

#include <functional>

constexpr Vec2 carSize{44, 88}; // pixels

struct Car {
    Box body;
    float speed = 0;      // pixels per tick, negative in reverse
    float wheelAngle = 0; // degrees, positive to the right
};

// The middle of the front bumper, which moves whether the car drives or turns.
Vec2 noseOf(Box body);

// The tutorials' way: full speed at once, and turning on the spot.
Car drive(Car car, Keys keys, float speed, float turnRate);

// Like a real car: it gathers speed, `turnRate` turns the front wheels, and only rolling turns
// the car.
Car steer(Car car, Keys keys, float topSpeed, float acceleration, float turnRate);

// What becomes of a move that has touched something.
struct Scrape {
    Car car;
    float hardness = 0; // the speed that went into the obstacle, in pixels per tick
};

// The car goes on until it touches. If that is a glance, of up to 36 degrees, it runs along the
// obstacle and is turned away from it. A squarer hit stops it.
Scrape scrapeAlong(Car car, Car moved, const std::function<bool(Box)>& isFree);

// A pixel wider on each side. A scrape goes on for as long as this touches, and so counts once.
Box withElbows(Box body);
