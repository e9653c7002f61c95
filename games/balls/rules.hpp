// Balls: everything that there is to know about one attempt, and the rules that change it.
#pragma once

#include "collision/grid.hpp"
#include "collision/sweep.hpp"
#include "game/random.hpp"
#include "game/report.hpp"
#include "game/status.hpp"
#include "input/keys.hpp"
#include "screen/colour.hpp"

#include <vector>

struct Answer;
struct Board;
struct Level;
struct Object;
class Canvas;

struct Tuning {
    float speed = 18;       // pixels per tick: the hardest shot
    float friction = 0.09F; // pixels per tick, lost each tick
    float turnRate = 2;     // degrees per tick, when aiming
    float par = 5;          // shots allowed
    float grid = 1;         // at 0, every ball is tested against every other
    float players = 1;      // two take turns
};

constexpr Colour usualCloth = rgb(0x1B7F6C);
constexpr int fullPower = 3;
constexpr float gentleSpeed = 6.5F; // pixels per tick
constexpr float railShare = 0.085F; // the frame's width, as a share of the table's height

struct Ball {
    Circle shape;
    Vec2 velocity;
    bool rubber = false;
    float squash = 0; // how flat a rubber ball is just now, from 0 to 1
    float squashHeading = 0;
};

struct Wall {
    Polygon outline;
    Colour colour;
    Rect bounds; // of the outline, for a quick first test
};

struct Target {
    Circle shape;
    bool gentle = false; // it counts only for a slow ball
    bool collected = false;
    int player = 0; // who collected it, from 0
};

struct World {
    Tuning tuning;
    Rect table;
    Colour cloth;
    std::vector<Ball> balls;    // the first is the player's
    std::vector<Wall> walls;    // the ones that stand on the table
    std::vector<Segment> edges; // of those walls
    std::vector<Target> targets;
    std::vector<Vec2> path;  // of the player's ball in the last tick, corner by corner
    std::vector<Vec2> trail; // where the player's ball has lately been, oldest first
    bool hasCue = false;     // the classic level has none
    float aim = 0;           // a heading
    int aimingTicks = 0;     // for how long Left or Right has been held
    int power = 2;           // from 1 to fullPower
    int shots = 0;
    bool outOfShots = false;
    bool hurrying = false; // until the balls have stopped
    int hits = 0;
    bool touchingABall = false; // the player's ball was, in the last tick
    bool isCrowd = false;       // the level is a crowd of balls to watch, and not a game
    int pairTests = 0;          // made in the last tick
    Random random{0};
    int ticks = 0;
    Keys lastKeys;
};

// A ball jammed in a gap could bounce without end. After this many for each ball, the tick ends
// early.
constexpr std::size_t mostBouncesEach = 16;

// Two balls about to meet, or one ball about to meet a wall.
struct Impact {
    float time = 0; // a share of the tick
    Pair pair;      // for a wall, both are the same ball
    Vec2 normal;
};

// classic.cpp, methods.cpp and swept.cpp: move every ball on by one tick, and bounce it off
// whatever it meets.
using Method = void (*)(World& world, Report& report);
void wallsOnly(World& world, Report& report);
void reverse(World& world, Report& report);
void impulse(World& world, Report& report);
void swept(World& world, Report& report);
void bounceOffWalls(World& world, Report& report);

// impacts.cpp: when will a ball hit something, and what happens then?
std::optional<Hit> sweepWalls(const World& world, Circle ball, Vec2 move);
std::optional<Hit> sweepBall(Circle ball, Vec2 move, Circle other);
void bounce(World& world, Impact impact, Report& report);

// swept_crowd.cpp
void sweepCrowd(World& world, Report& report);

// neighbours.cpp: which balls are worth testing against each other?
bool usesGrid(const World& world);
Grid gridOf(const World& world, std::vector<Circle> circles, Marks& marks);
std::vector<Pair> overlappingPairs(World& world, Marks& marks);

// xray.cpp
Circle magnified(Ball ball);
void markBalls(const World& world, Marks& marks);
void markCells(const Grid& grid, Vec2 centre, Marks& marks);
void markPair(Circle a, Circle b, bool touching, Marks& marks);
void markRoom(Ball ball, Vec2 predicted, Rect room, Marks& marks);
void markWall(Ball ball, Segment edge, bool touching, Marks& marks);

// In a crowd, the X-ray and the sounds follow only the white ball.
inline bool isWatched(const World& world, std::size_t ball) { return ball == 0 || !world.isCrowd; }

// crowd.cpp
constexpr int largestCrowd = 10'000;
void gatherCrowd(World& world, int count);
void stepCrowd(World& world, Keys keys, Method moveBalls, Report& report);
double energyOf(const World& world);
Status crowdStatus(const World& world, Status status);

// bounces.cpp
float massOf(const Ball& ball);
void bounceOffWall(World& world, std::size_t ball, Vec2 normal, Report& report);
void bounceApart(World& world, Pair pair, Vec2 normal, Report& report);
void reportCushion(World& world, std::size_t ball, Vec2 normal, float speed, Report& report);
void reportClick(World& world, Pair pair, float speed, Report& report);
bool inAWall(const World& world, Circle ball);

// classic.cpp
extern const Tuning classicTuning;
void classicStep(World& world, Keys keys, Method moveBalls, Report& report);
void keepInBox(Vec2& centre, Vec2& velocity, Rect room);

// rules.cpp
void step(World& world, Keys keys, Method moveBalls, Report& report);
void roll(World& world, Method moveBalls, Report& report);
void freePlayer(World& world, Method moveBalls);
bool isTrapped(const World& world, Method moveBalls);
bool atRest(const World& world);
Status status(const World& world);

// turns.cpp
int playersOf(const World& world);
int whoseTurn(const World& world);
Status contestStatus(const World& world, Status status);

// setup.cpp
World setup(const Level& level);
std::string troubleWith(const World& world, const Object& object);

// board.cpp
Board board();
Answer ask(const Board& board, Method moveBalls, Marks& marks);

// view.cpp
void draw(const World& world, Canvas& canvas);
void glide(World& world, const World& before, float share);
void drawScenery(const World& world, Canvas& canvas);
void drawAim(const World& world, Canvas& canvas); // aiming_view.cpp
