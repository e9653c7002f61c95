// Boat: everything that there is to know about one attempt, and the rules that change it.
#pragma once

#include "collision/mask.hpp"
#include "game/bumps.hpp"
#include "game/report.hpp"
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
struct Hum;
class Canvas;

struct Tuning {
    float speed = 2.6F;         // pixels per tick, at most
    float acceleration = 0.14F; // pixels per tick, gained each tick
    float penalty = 2;          // seconds added for running aground
};

struct Jetty {
    Box box;
    bool served = false;
};

constexpr float usualCurrentWidth = 60; // pixels
constexpr float postReach = 4;          // pixels from the hull to a jetty

// A band of moving water, which flows along a line from its first point to its last.
struct Current {
    std::vector<Vec2> line;
    float width = 0; // pixels
    float speed = 0; // pixels per tick
    float lag = 0;   // ticks by which its arrowheads are drawn behind
};

struct World {
    Tuning tuning;
    std::shared_ptr<const Mask> land;
    Circle hull;
    Vec2 velocity; // through the water
    float heading = 0;
    std::vector<Vec2> wake;  // where the boat has lately been, oldest first
    std::vector<Vec2> route; // the latest part of the trip, at every few pixels
    std::vector<Jetty> jetties;
    std::vector<Current> currents;
    std::optional<Circle> home; // the classic level has none, and ends at its jetty
    bool hasLeftHome = false;
    Bumps bumps;
    float penalty = 0; // seconds so far
    int ticks = 0;
};

// methods.cpp: where is a boat in this position aground, if it is?
using Method = std::optional<Vec2> (*)(const World& world, Circle hull, Marks& marks);
std::optional<Vec2> mapBox(const World& world, Circle hull, Marks& marks);
std::optional<Vec2> centre(const World& world, Circle hull, Marks& marks);
std::optional<Vec2> eightPoints(const World& world, Circle hull, Marks& marks);
std::optional<Vec2> wholeDisc(const World& world, Circle hull, Marks& marks);

// xray.cpp
void markMapBox(Circle hull, Rect box, bool inside, Marks& marks);
void markCentre(Circle hull, bool land, Marks& marks);
void markPoints(Circle hull, const std::vector<Vec2>& spokes, const std::vector<Vec2>& onLand,
                Marks& marks);
void markPixels(Circle hull, const std::vector<Vec2>& pixels, const std::vector<Vec2>& onLand,
                Marks& marks);

// classic.cpp
extern const Tuning classicTuning;
void classicStep(World& world, Keys keys, Method aground, Report& report);

// rules.cpp
void step(World& world, Keys keys, Method aground, Report& report);
std::optional<Vec2> findShore(const World& world, Vec2 position, Method aground, Marks& marks);
void freePlayer(World& world, Method aground);
bool isTrapped(const World& world, Method aground);
void finishTick(World& world, Vec2 from, std::optional<Vec2> shore, float speed, Report& report);
bool allServed(const World& world);
Status status(const World& world);

// currents.cpp
Vec2 flowAt(const World& world, Vec2 place);

// setup.cpp
World setup(const Level& level);
std::string troubleWith(const World& world, const Object& object);

// board.cpp
Board board();
Answer ask(const Board& board, Method aground, Marks& marks);

// view.cpp
void draw(const World& world, Canvas& canvas);
void glide(World& world, const World& before, float share);
void drawGhost(const World& world, Pose pose, Canvas& canvas);
std::vector<Hum> hums(const World& world);
