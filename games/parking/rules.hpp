// Parking: everything that there is to know about one attempt, and the rules that change it.
#pragma once

#include "game/bumps.hpp"
#include "game/car.hpp"
#include "game/report.hpp"
#include "game/status.hpp"

#include <optional>
#include <vector>

struct Level;
class Canvas;

struct Tuning {
    float speed = 3;            // pixels per tick, at most
    float acceleration = 0.09F; // pixels per tick, gained each tick
    float turnRate = 3;         // degrees per tick
};

constexpr int ticksToSettle = 60;

struct Obstacle {
    Box box;
    bool isCar = false; // otherwise a wall
};

struct World {
    Tuning tuning;
    Rect area;
    Car car;
    std::vector<Obstacle> obstacles;
    std::vector<Box> bays;
    Bumps bumps;
    int settledTicks = 0;        // for how long the car has stood properly in a bay
    bool showUprightBox = false; // while that method is in use
};

// methods.cpp: does the car touch this obstacle?
using Method = bool (*)(Box car, Box obstacle, Marks& marks);
bool uprightBoxes(Box car, Box obstacle, Marks& marks);
bool circles(Box car, Box obstacle, Marks& marks);
bool rotatedBoxes(Box car, Box obstacle, Marks& marks);
Vec2 meetingPoint(Box car, Box obstacle);

// classic.cpp
extern const Tuning classicTuning;
void classicStep(World& world, Keys keys, Method touches, Report& report);

// rules.cpp
void step(World& world, Keys keys, Method touches, Report& report);
std::optional<Vec2> findContact(const World& world, Box car, Method touches, Marks& marks);
Method rescueIfStuck(World& world, Method chosen, Marks& marks);
void crash(World& world, Vec2 place, float speed, Report& report);
void keepMove(World& world, Car moved, float clearance);
void settle(World& world);
bool linedUpIn(Box bay, Box car);
Status status(const World& world);

World setup(const Level& level);               // setup.cpp
void draw(const World& world, Canvas& canvas); // view.cpp
