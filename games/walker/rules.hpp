// Walker: everything that there is to know about one attempt, and the rules that change it.
#pragma once

#include "collision/mask.hpp"
#include "game/report.hpp"
#include "game/shuttle.hpp"
#include "game/status.hpp"
#include "input/keys.hpp"

#include <memory>
#include <optional>
#include <vector>

struct Answer;
struct Board;
struct Level;
struct Pose;
struct Object;
class Canvas;

struct Tuning {
    float speed = 4.2F;        // pixels per tick, at a full run
    float acceleration = 0.3F; // pixels per tick, gained each tick
    float gravity = 0.5F;      // pixels per tick, gained each tick
    float jump = 11.5F;        // pixels per tick, at take-off
};

constexpr Vec2 walkerSize{28, 48}; // pixels
constexpr Vec2 beetleSize{36, 24};
constexpr float fastestFall = 14; // pixels per tick
constexpr int fullLives = 3;
constexpr int ticksToAim = 70;     // for which a turret must see the walker before it fires
constexpr float turretRadius = 19; // pixels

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

struct Platform {
    Rect home;  // where it was drawn
    Rect place; // always on whole pixels
    Shuttle shuttle;
};

struct Turret {
    Vec2 centre;
    float aim = 0;       // a heading
    int aimingTicks = 0; // for how long it has seen the walker
    int health = 3;      // shots that it can still take
};

// It walks to and fro, and can be jumped on.
struct Beetle {
    Rect body;
    float direction = 1; // -1 is to the left
    bool squashed = false;
};

struct Shot {
    Vec2 place;
    Vec2 velocity;
    bool ours = false;
    int ticksLeft = 0;
};

struct World {
    Tuning tuning;
    std::shared_ptr<const Mask> rock;
    std::vector<Platform> platforms;
    Rect body; // always on whole pixels
    Vec2 velocity;
    Vec2 leftOver; // the part of a pixel that has not been moved yet
    Edges touching;
    bool sliding = false; // down a wall
    bool facingLeft = false;
    int ledgeGrace = 0; // ticks left in which a jump still works, after leaving the ground
    int jumpWanted = 0; // ticks left in which an early press still counts
    int kickTicks = 0;  // left in which the arrows cannot undo a jump off a wall
    bool upWasHeld = false;
    float easedPixels = 0; // by which the head has been eased round corners, on this way up
    std::optional<std::size_t>
        ferry; // the platform that it is riding, or has jumped straight up from
    std::vector<Gem> gems;
    std::vector<Box> doors;
    std::vector<Box> spikes;
    std::vector<Turret> turrets;
    std::vector<Beetle> beetles;
    std::vector<Shot> shots;
    int reloadTicks = 0; // until the walker can shoot again
    int lives = fullLives;
    Rect safePlace;        // where spikes send the walker
    bool dazed = false;    // by spikes, until Left and Right are let go
    bool hovering = false; // where spikes sent it, with no ground below, until an arrow is pressed
    int safeTicks = 0;     // left in which nothing can hurt, after losing a life
    int hits = 0;
    int ticks = 0;
    bool showEdges = false;
};

// methods.cpp and sliding.cpp: move the body by whole pixels as far as the rock and the platforms
// allow, and say what stopped it.
using Method = Edges (*)(Rect& body, Vec2 move, const World& world, Marks& marks);
Edges edgeProbes(Rect& body, Vec2 move, const World& world, Marks& marks);
Edges axisByAxis(Rect& body, Vec2 move, const World& world, Marks& marks);
Edges slideAndStep(Rect& body, Vec2 move, const World& world, Marks& marks);

// xray.cpp
Circle magnified(Rect body);
void markEdge(const std::string& name, Rect edge, Rect body, std::optional<Vec2> solid,
              Marks& marks);
void markBeetle(Rect before, Rect beetle, bool fromAbove, Marks& marks);
void markSteps(Rect before, Rect after, Vec2 move, std::optional<Vec2> solid, Marks& marks);

// classic.cpp
extern const Tuning classicTuning;
void classicStep(World& world, Keys keys, Method method, Report& report);

// rules.cpp
void step(World& world, Keys keys, Method method, Report& report);
void walk(World& world, Vec2 move, Method method, Report& report);
void finishTick(World& world, Keys keys, Report& report);
void freePlayer(World& world, Method method);
bool isTrapped(const World& world, Method method);
int gemsCollected(const World& world);
bool doorsOpen(const World& world);
Status status(const World& world);

// jumping.cpp
void run(World& world, Keys keys);
void jumpAndFall(World& world, Keys keys, Report& report);

// platforms.cpp
std::optional<Vec2> solidUnder(const World& world, Rect rect);
bool makeRoom(World& world, const std::vector<Vec2>& moves);
void movePlatforms(World& world, Keys keys, Marks& marks);
Rect placeOf(const Platform& platform);

// dangers.cpp
void shoot(World& world, Keys keys, Report& report);
void faceDangers(World& world, Report& report);
bool onSpikes(const World& world, Rect body);
void loseALife(World& world, Report& report);

// beetles.cpp
void meetBeetles(World& world, Rect before, Report& report);

// setup.cpp
World setup(const Level& level);
std::string troubleWith(const World& world, const Object& object);

// board.cpp
Board board();
Answer ask(const Board& board, Method method, Marks& marks);

// view.cpp
void draw(const World& world, Canvas& canvas);
void glide(World& world, const World& before, float share);
void drawGhost(const World& world, Pose pose, Canvas& canvas);
void drawScenery(const World& world, Canvas& canvas);
std::vector<Circle> movers(const World& world);
