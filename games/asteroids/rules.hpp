// Asteroids: everything that there is to know about one attempt, and the rules that change it.
#pragma once

#include "game/random.hpp"
#include "game/report.hpp"
#include "game/status.hpp"
#include "input/keys.hpp"

struct Hum;
struct Answer;
struct Board;
struct Level;
class Canvas;

struct Tuning {
    float thrust = 0.16F; // pixels per tick, gained each tick
    float turnRate = 4;   // degrees per tick
    float shotSpeed = 12; // pixels per tick
    float reload = 16;    // ticks between two shots
};

constexpr int fullLives = 3;
constexpr float fullCharge = 6; // shots

// The ship, a rock or a shot. To the collision tests, each is only a circle.
struct Body {
    Circle shape;
    Vec2 velocity{};
    int age = 0; // ticks
};

struct World {
    Tuning tuning;
    Vec2 size; // of the level
    Body ship;
    float heading = 0;
    bool thrusting = false;
    std::vector<Body> rocks;
    std::vector<Body> shots;
    float reloadTicks = 0;     // until the next shot
    float charge = fullCharge; // shots left, which come back while Down is let go
    int shieldTicks = 0;       // left in which no rock can hurt the ship
    int lives = fullLives;
    int rocksShot = 0;
    int score = 0;
    int wave = 0; // from 1, in an endless level
    Random random{0};
};

// methods.cpp: does this circle hit the rock, as it makes this move?
using Method = bool (*)(Circle circle, Vec2 move, Circle rock, Marks& marks);
bool centres(Circle circle, Vec2 move, Circle rock, Marks& marks);
bool circles(Circle circle, Vec2 move, Circle rock, Marks& marks);
bool sweptCircles(Circle circle, Vec2 move, Circle rock, Marks& marks);

// rules.cpp
World setup(const Level& level);
void step(World& world, Keys keys, Method hits, Report& report);
Status status(const World& world);

// board.cpp
Board board();
Answer ask(const Board& board, Method hits, Marks& marks);

// view.cpp
void draw(const World& world, Canvas& canvas);
void glide(World& world, const World& before, float share);
std::vector<Circle> movers(const World& world);
std::vector<Hum> hums(const World& world);
