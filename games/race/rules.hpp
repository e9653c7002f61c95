// Race: everything that there is to know about one attempt, and the rules that change it.
#pragma once

#include "collision/contact.hpp"
#include "collision/mask.hpp"
#include "game/bumps.hpp"
#include "game/random.hpp"
#include "game/report.hpp"
#include "game/status.hpp"
#include "input/keys.hpp"

#include <memory>
#include <vector>

struct Answer;
struct Board;
struct Level;
struct Guide;
struct Hum;
struct Pose;
struct Colour;
class Canvas;

struct Tuning {
    float speed = 6.5F;         // pixels per tick, at most
    float acceleration = 0.11F; // pixels per tick, gained each tick
    float turnRate = 3.2F;      // degrees per tick
    float drag = 1.02F;         // the speed is divided by this each tick that the car coasts
    float grass = 1.07F;        // and by this each tick that it is wholly on the grass
    float slide = 0.84F;        // the share of a skid that is kept from one tick to the next
    float wear = 1;             // how fast grass and skids wear the car; 1 is usual
    float tyres = 0;            // wear for each thousand pixels that it drives
    float rivals = 0;           // computer cars
    float players = 1;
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

// Scenery that stops a car: a stand or a building, or if it is round, a tree.
struct Wall {
    Box box;
    bool isRound = false;
    bool painted = false; // the level's picture shows it, so the game does not draw it
};

// A car's contact with another, or with a wall.
struct Knock {
    Contact contact;
    Box car;           // as it was in the contact
    float closing = 0; // pixels per tick
};

// A car and its race so far. The rules are the same whoever presses its keys.
struct Racer {
    Box car;
    float speed = 0;    // pixels per tick, negative in reverse
    float slip = 0;     // degrees by which the car points further round than it is moving
    float steering = 0; // from -1, fully left, to 1
    Vec2 shove{};       // pixels per tick, left over from being bumped
    Keys lastKeys{};
    float grassShare = 0; // how much of the car was on the grass in the last tick, from 0 to 1
    float wear = 0;       // from 0, as new, to 1
    Bumps bumps{};
    std::optional<Knock> knock{}; // in the last tick
    bool inPit = false;
    bool missedCheckpoint = false;
    std::vector<int> splits{}; // the tick on which each checkpoint so far was passed
    double finishTick = 0;     // with the share of that tick that it took to reach the line
};

// What a computer driver remembers.
struct Driver {
    Keys keys;
    int ticksLeft = 0; // for which it will hold them
    float toGo = 0;    // a moment ago, to tell whether it is stuck
    bool backedOff = false;
};

struct World {
    Tuning tuning;
    std::shared_ptr<const Mask> grass;
    std::vector<Racer> racers; // the players and then the rivals
    std::size_t players = 1;
    std::array<Driver, 3> drivers{};
    std::shared_ptr<const Guide> guide; // which they steer by, and the places go by
    Random random{0};
    std::vector<Wall> walls;
    std::vector<Box> pits;
    std::vector<Segment> tyreMarks;      // of the first player, oldest first
    std::vector<Checkpoint> checkpoints; // in order; the last is the finish line
    int startTick = 0;                   // the race starts after this tick
    int ticks = 0;
    int ticksPerSecond = 60;
    bool classic = false; // and so for one player
};

// methods.cpp: how much of the car meets the grass during this move, from 0 to 1?
using Method = float (*)(Box car, Box moved, const Mask& grass, Marks& marks);
float centrePoint(Box car, Box moved, const Mask& grass, Marks& marks);
float fourWheels(Box car, Box moved, const Mask& grass, Marks& marks);
float sweptWheels(Box car, Box moved, const Mask& grass, Marks& marks);
std::array<Vec2, 4> wheelsOf(Box car);

// xray.cpp
void markWalls(const World& world, Marks& marks);
void markCentre(Box car, Box moved, bool onGrass, Marks& marks);
void markWheels(Box car, Box moved, const std::vector<Vec2>& onGrass, Marks& marks);
void markPaths(Box car, Box moved, const std::array<std::optional<Vec2>, 4>& firstGrass,
               float wheels, Marks& marks);

// classic.cpp
extern const Tuning classicTuning;
void classicStep(World& world, Keys keys, Method onGrass, Report& report);

// directions.cpp
void faceForwards(World& world, Box car);

// laps.cpp
std::size_t nextCheckpoint(const World& world, const Racer& racer);
std::size_t gatesPassed(const World& world, const Racer& racer);
int lapsDone(const World& world, const Racer& racer);
bool hasFinished(const World& world, const Racer& racer);
bool crosses(Segment path, Segment line, Vec2 ahead);
void passCheckpoints(const World& world, Racer& racer, Segment path, Report& report);
float behindGhost(const World& world, const std::vector<Pose>& ghost);
float lapSeconds(const World& world, const Racer& racer, int lap);
float secondsIn(const World& world, int ticks);

// wear.cpp
float topSpeed(const Racer& racer, const Tuning& tuning);
float skidding(const Racer& racer);
void wearAndRepair(const World& world, Racer& racer, Report& report);
void leaveTyreMarks(World& world, Box before);

// rules.cpp
void step(World& world, Keys keys, Method onGrass, Report& report);
Vec2 useKeys(Racer& racer, Keys keys, const Tuning& tuning);
void noteGrass(const World& world, Racer& racer, float share, Report& report);
void moveCar(World& world, Racer& racer, Box before, Vec2 move, Report& report);
int lapNow(const World& world, const Racer& racer);
int wearPerCent(const Racer& racer);
Status status(const World& world);

// bumping.cpp
AnyShape shapeOf(const Wall& wall);
Rect roomForCentres(const World& world);
bool isClear(const World& world, Box car);
void bumpApart(World& world, Racer& racer, Box before);
void reportKnock(const World& world, const Racer& racer, Report& report);

// contest.cpp
void fillGrid(World& world);
std::string nameOf(const World& world, std::size_t racer);
std::vector<std::size_t> runningOrder(const World& world);
void cheerWinner(const World& world, Report& report);

// standings.cpp
std::string placesReport(const World& world, std::size_t place);
Status contestStatus(const World& world, Status status);

// rivals.cpp
Keys rivalsKeys(World& world, std::size_t racer);

// board.cpp
Board board();
Answer ask(const Board& board, Method onGrass, Marks& marks);

// contest_view.cpp
Colour paintOf(const World& world, std::size_t racer);
void drawNumber(Canvas& canvas, std::size_t racer, Vec2 place, Colour colour);
void drawHalo(Canvas& canvas, const World& world, std::size_t player);

World setup(const Level& level);               // setup.cpp
void draw(const World& world, Canvas& canvas); // view.cpp
void glide(World& world, const World& before, float share);
void drawGhost(const World& world, Pose pose, Canvas& canvas);
void drawScenery(const World& world, Canvas& canvas);
std::vector<Circle> movers(const World& world);
std::vector<Hum> hums(const World& world);
