// Stones: everything that there is to know about one attempt, and the rules that change it.
#pragma once

#include "game/bumps.hpp"
#include "game/car.hpp"
#include "game/report.hpp"
#include "game/shuttle.hpp"
#include "game/status.hpp"
#include "screen/colour.hpp"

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
    float speed = 3.2F;        // pixels per tick, at most
    float acceleration = 0.1F; // pixels per tick, gained each tick
    float turnRate = 4;        // degrees per tick
    float bonus = 0.5F;        // seconds taken off for a near miss
    float penalty = 4;         // seconds added for a square knock at full speed
};

constexpr int ticksToGlow = 40;

// How close the car has come to a stone. A near miss wins its bonus once the car is clear again.
enum class NearMiss { notYet, passing, earned, spoilt };

// A stone keeps its points in its own coordinates. To move or turn it, only `frame` has to change.
struct Stone {
    Box frame;
    Polygon points;
    std::vector<int> glow; // for each point, the ticks left until a knock on it has faded
    Vec2 home{};           // where it was drawn
    Shuttle shuttle{};
    float spin = 0; // degrees per tick
    NearMiss nearMiss = NearMiss::notYet;
    Colour colour{};
    bool painted = false; // a tree, say: the level's picture shows it, and it wins no bonus
};

struct World {
    Tuning tuning;
    Rect area;
    Car car;
    std::vector<Stone> stones;
    std::vector<Box> finishes;
    int eggs = 0; // at the start
    int eggsBroken = 0;
    Bumps bumps;
    float penalty = 0; // seconds so far, less the bonuses
    bool finished = false;
};

// methods.cpp: where does the car touch this stone, if it does?
using Method = std::optional<Vec2> (*)(Box car, const Stone& stone, Marks& marks);
std::optional<Vec2> circles(Box car, const Stone& stone, Marks& marks);
std::optional<Vec2> outlinePoints(Box car, const Stone& stone, Marks& marks);
std::optional<Vec2> polygons(Box car, const Stone& stone, Marks& marks);
Polygon outlineOf(const Stone& stone); // in the level's coordinates

// xray.cpp
void markMove(const World& world, Box moved, bool refused, Marks& marks);
void markCircle(Circle circle, Vec2 nearest, bool touching, Marks& marks);
void markPoints(Box car, const Polygon& outline, const std::vector<Vec2>& struck, Marks& marks);
void markOutline(Box car, const Polygon& outline, std::optional<Vec2> shared, Marks& marks);

// classic.cpp
extern const Tuning classicTuning;
void classicStep(World& world, Keys keys, Method touches, Report& report);

// rules.cpp
void step(World& world, Keys keys, Method touches, Report& report);
std::optional<Vec2> findContact(const World& world, Box car, Method touches, Marks& marks);
void freePlayer(World& world, Method touches);
bool isTrapped(const World& world, Method touches);
void knock(World& world, Vec2 place, float speed, Report& report);
void fadeGlow(World& world);
bool atFinish(const World& world);
int eggsLeft(const World& world);
Status status(const World& world);

// moving.cpp
bool moves(const Stone& stone);
void moveStones(World& world, Method touches, Report& report);

// near_misses.cpp
void watchForNearMisses(World& world, Report& report);
void spoilNearMiss(World& world, Vec2 knocked);
int nearMisses(const World& world);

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
void drawPoints(const World& world, Canvas& canvas);
std::vector<Circle> movers(const World& world);
std::vector<Hum> hums(const World& world);
