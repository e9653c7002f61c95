// Race: everything that there is to know about one attempt, and the rules that change it.
#pragma once

#include "collision/mask.hpp"
#include "game/bumps.hpp"
#include "game/report.hpp"
#include "game/status.hpp"
#include "input/keys.hpp"

#include <memory>
#include <vector>

struct Answer;
struct Board;
struct Level;
struct Hum;
struct Pose;
class Canvas;

struct Tuning {
    float speed = 6.5F;         // pixels per tick, at most
    float acceleration = 0.11F; // pixels per tick, gained each tick
    float turnRate = 3.2F;      // degrees per tick
    float drag = 1.02F;         // the speed is divided by this each tick that the car coasts
    float grass = 1.07F;        // and by this each tick that it is wholly on the grass
    float slide = 0.84F;        // the share of a skid that is kept from one tick to the next
    float wear = 1;             // how fast grass and skids wear the car; 1 is usual
};

constexpr Vec2 racerSize{24, 44}; // pixels
constexpr int lapsToWin = 3;
constexpr int ticksPerLight = 30; // of the three that count down to the start
constexpr int countdownTicks = 3 * ticksPerLight;

struct Checkpoint {
    Segment line;    // what the car must cross
    Vec2 ahead;      // the way that it must be crossed
    Segment painted; // the part of the line that is on the road
};

struct World {
    Tuning tuning;
    std::shared_ptr<const Mask> grass;
    Box car;
    float speed = 0;    // pixels per tick, negative in reverse
    float slip = 0;     // degrees by which the car points further round than it is moving
    float steering = 0; // from -1, fully left, to 1
    Keys lastKeys;
    float grassShare = 0; // how much of the car was on the grass in the last tick, from 0 to 1
    float wear = 0;       // from 0, as new, to 1
    Bumps bumps;
    std::vector<Box> pits;
    bool inPit = false;
    std::vector<Segment> tyreMarks;      // oldest first
    std::vector<Checkpoint> checkpoints; // in order; the last is the finish line
    bool missedCheckpoint = false;
    std::vector<int> splits; // the tick on which each checkpoint so far was passed
    int startTick = 0;       // the race starts after this tick
    int ticks = 0;
    int ticksPerSecond = 60;

    std::shared_ptr<const std::vector<Pose>> ghost; // the player's best race, tick by tick
    std::vector<int> ghostSplits;
};

// methods.cpp: how much of the car meets the grass during this move, from 0 to 1?
using Method = float (*)(Box car, Box moved, const Mask& grass, Marks& marks);
float centrePoint(Box car, Box moved, const Mask& grass, Marks& marks);
float fourWheels(Box car, Box moved, const Mask& grass, Marks& marks);
float sweptWheels(Box car, Box moved, const Mask& grass, Marks& marks);
std::array<Vec2, 4> wheelsOf(Box car);

// xray.cpp
void markCentre(Box car, Box moved, bool onGrass, Marks& marks);
void markWheels(Box car, Box moved, const std::vector<Vec2>& onGrass, Marks& marks);
void markPaths(Box car, Box moved, const std::array<std::optional<Vec2>, 4>& firstGrass,
               float wheels, Marks& marks);

// classic.cpp
extern const Tuning classicTuning;
void classicStep(World& world, Keys keys, Method onGrass, Report& report);

// laps.cpp
std::size_t nextCheckpoint(const World& world);
int lapsDone(const World& world);
void passCheckpoints(World& world, Segment path, Report& report);
std::vector<int> splitsOf(const std::vector<Pose>& ghost, World world);
float lapSeconds(const World& world, int lap);
float secondsIn(const World& world, int ticks);

// wear.cpp
float topSpeed(const World& world);
float skidding(const World& world);
void wearAndRepair(World& world, Report& report);
void leaveTyreMarks(World& world, Box before);

// rules.cpp
void step(World& world, Keys keys, Method onGrass, Report& report);
void noteGrass(World& world, float share, Report& report);
void moveCar(World& world, Box before, Vec2 move, Report& report);
Status status(const World& world);

// board.cpp
Board board();
Answer ask(const Board& board, Method onGrass, Marks& marks);

World setup(const Level& level);               // setup.cpp
void draw(const World& world, Canvas& canvas); // view.cpp
void drawScenery(const World& world, Canvas& canvas);
std::vector<Hum> hums(const World& world);
