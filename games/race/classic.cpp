// The classic tutorial: a car that gathers speed, inside a border that slows it but never blocks.

#include "rules.hpp"

#include <cmath>

const Tuning classicTuning{
    .acceleration = 2, // pixels per tick, gained each tick
    .turnRate = 10,    // degrees per tick
    .drag = 1.5F,      // the speed is divided by this while the car coasts
    .grass = 20,       // and by this on the border
};

void classicStep(World& world, Keys keys, Method onGrass, Report& report)
{
    const float slowestToTurn = 0.2F; // pixels per tick
    const Vec2 arrows = arrowDirection(keys);
    Racer& racer = world.racers.front();
    const Box before = racer.car;
    ++world.ticks;

    racer.speed -= arrows.y * world.tuning.acceleration; // Up is -1, because y points down
    if (std::abs(racer.speed) > slowestToTurn) {
        racer.car.heading = wrapped(racer.car.heading + arrows.x * world.tuning.turnRate);
    }
    if (!keys.up && !keys.down) {
        racer.speed /= world.tuning.drag;
    }

    // Look at where the car is about to be, and slow it before it gets there. With all of it
    // on the border the speed is divided by tuning.grass, and with none of it by 1.
    const Vec2 ahead = forward(racer.car.heading);
    const Box predicted = shifted(racer.car, ahead * racer.speed);
    const float share = onGrass(before, predicted, *world.grass, report.marks);
    noteGrass(world, racer, share, report);
    racer.speed /= 1 + (world.tuning.grass - 1) * share;
    moveCar(world, racer, before, ahead * racer.speed, report);
}
