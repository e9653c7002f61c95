// Parking: everything that there is to know about one attempt, and the rules that change it.
#pragma once

#include "collision/gap.hpp"
#include "game/bumps.hpp"
#include "game/car.hpp"
#include "game/report.hpp"
#include "game/status.hpp"

#include <optional>
#include <vector>

struct Answer;
struct Board;
struct Level;
struct Pose;
struct Object;
struct Hum;
class Canvas;

struct Tuning {
    float speed = 3;            // pixels per tick, at most
    float acceleration = 0.09F; // pixels per tick, gained each tick
    float turnRate = 3;         // degrees per tick
    float penalty = 10;         // seconds added for a square hit at full speed
};

constexpr int ticksToSettle = 60;
constexpr int ticksPerHonk = 30;

struct Obstacle {
    Box box;
    bool isCar = false;   // otherwise a wall
    int alarmTicks = 0;   // for how much longer it will flash and honk
    bool painted = false; // the level's picture shows it, so the game does not draw it
};

struct Bay {
    Box box;
    bool oneWay = false; // the car must face the way that the bay does
};

// Moves one of the obstacles round and round a route.
struct Driver {
    std::size_t car = 0; // its place among the obstacles
    std::vector<Vec2> route;
    float topSpeed = 0; // pixels per tick
    float driven = 0;   // pixels from the start of the route
    float speed = 0;
    bool waiting = false;
};

struct World {
    Tuning tuning;
    Rect area;
    Car car;
    std::vector<Obstacle> obstacles;
    std::vector<Driver> drivers;
    std::vector<Bay> bays;
    Bumps bumps;
    float penalty = 0; // seconds so far
    bool braking = false;
    bool hasEngine = false;
    int settledTicks = 0; // for how long the car has stood properly in a bay
};

// methods.cpp: does the car touch this obstacle?
using Method = bool (*)(Box car, Box obstacle, Marks& marks);
bool uprightBoxes(Box car, Box obstacle, Marks& marks);
bool circles(Box car, Box obstacle, Marks& marks);
bool rotatedBoxes(Box car, Box obstacle, Marks& marks);

// xray.cpp
void markMove(const World& world, Box moved, bool refused, Marks& marks);
void markUprightBoxes(Rect a, Rect b, Vec2 overlap, bool touching, Marks& marks);
void markEach(const std::vector<Circle>& circles, Ink ink, Marks& marks);
void markShadows(Box car, Box obstacle, const std::array<Shadows, 4>& axes, bool touching,
                 Marks& marks);

// axes.cpp
void markAxis(Shadows shadows, int number, Vec2 near, bool decides, Marks& marks);

// classic.cpp
extern const Tuning classicTuning;
void classicStep(World& world, Keys keys, Method touches, Report& report);

// rules.cpp
void step(World& world, Keys keys, Method touches, Report& report);
std::optional<Vec2> findContact(const World& world, Box car, Method touches, Marks& marks);
void freePlayer(World& world, Method touches);
bool isTrapped(const World& world, Method touches);
bool crash(World& world, Vec2 place, float speed, Report& report);
void scratch(World& world, Car moved, Vec2 place, Method touches, Report& report);
void keepMove(World& world, Car moved, float clearance);
void settle(World& world);
bool linedUpIn(Bay bay, Box car);
Status status(const World& world);

// traffic.cpp
void driveTraffic(World& world, Report& report);
void setOffAlarm(World& world, Vec2 place);
void soundAlarms(World& world, Report& report);
Box carOnRoute(const std::vector<Vec2>& route, float driven);

// setup.cpp
World setup(const Level& level);
std::string troubleWith(const World& world, const Object& object);

// board.cpp
Board board();
Answer ask(const Board& board, Method touches, Marks& marks);

// view.cpp
void draw(const World& world, Canvas& canvas);
void glide(World& world, const World& before, float share);
void drawGhost(const World& world, Pose pose, Canvas& canvas);
void drawScenery(const World& world, Canvas& canvas);
void drawUprightBox(const World& world, Canvas& canvas);
std::vector<Circle> movers(const World& world);
std::vector<Hum> hums(const World& world);
