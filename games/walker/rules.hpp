// Walker: everything that there is to know about one attempt, and the rules that change it.
#pragma once

#include "collision/mask.hpp"
#include "game/report.hpp"
#include "game/status.hpp"
#include "input/keys.hpp"

#include <memory>
#include <vector>

struct Level;
class Canvas;

struct Tuning {
    float speed = 4.2F;        // pixels per tick, at a full run
    float acceleration = 0.3F; // pixels per tick, gained each tick
    float gravity = 0.5F;      // pixels per tick, gained each tick
    float jump = 11.5F;        // pixels per tick, at take-off
};

constexpr Vec2 walkerSize{28, 48}; // pixels

// Which of the walker's edges are up against something.
struct Edges {
    bool top = false;
    bool bottom = false;
    bool left = false;
    bool right = false;
};

struct Gem {
    Circle shape;
    bool collected = false;
};

struct World {
    Tuning tuning;
    std::shared_ptr<const Mask> rock;
    Rect body; // always on whole pixels
    Vec2 velocity;
    Vec2 leftOver; // the part of a pixel that has not been moved yet
    Edges touching;
    bool facingLeft = false;
    int ledgeGrace = 0; // ticks left in which a jump still works, after leaving the ground
    int jumpWanted = 0; // ticks left in which an early press still counts
    bool upWasHeld = false;
    std::vector<Gem> gems;
    std::vector<Box> doors;
    int hits = 0;
    int ticks = 0;
    bool showEdges = false;
};

// methods.cpp and sliding.cpp: move the body by whole pixels as far as the rock allows, and say
// what stopped it.
using Method = Edges (*)(Rect& body, Vec2 move, const Mask& rock, Marks& marks);
Edges edgeProbes(Rect& body, Vec2 move, const Mask& rock, Marks& marks);
Edges axisByAxis(Rect& body, Vec2 move, const Mask& rock, Marks& marks);
Edges slideAndStep(Rect& body, Vec2 move, const Mask& rock, Marks& marks);
Circle magnified(Rect body);

// classic.cpp
extern const Tuning classicTuning;
void classicStep(World& world, Keys keys, Method method, Report& report);

// rules.cpp
void step(World& world, Keys keys, Method method, Report& report);
void walk(World& world, Vec2 move, Method method, Report& report);
void finishTick(World& world, Keys keys, Report& report);
int gemsCollected(const World& world);
bool doorsOpen(const World& world);
Status status(const World& world);

World setup(const Level& level);               // setup.cpp
void draw(const World& world, Canvas& canvas); // view.cpp
