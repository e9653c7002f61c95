// Newgame: everything that there is to know about one attempt, and the rules that change it.
#pragma once

#include "collision.hpp"
#include "game/random.hpp"
#include "game/report.hpp"
#include "game/status.hpp"
#include "input/keys.hpp"

struct Level;
class Canvas;

struct Tuning {
    float speed = 4; // pixels per tick
};

struct World {
    Tuning tuning;
    Rect area;
    Circle player;
    std::vector<Box> walls;
    std::vector<Circle> coins; // those that are left
    int collected = 0;
};

// methods.cpp: does the player touch this circle?
using Method = bool (*)(Circle player, Circle other, Marks& marks);
bool boxes(Circle player, Circle other, Marks& marks);
bool circles(Circle player, Circle other, Marks& marks);

// rules.cpp
World setup(const Level& level);
void step(World& world, Keys keys, Method touches, Report& report);
Status status(const World& world);

void draw(const World& world, Canvas& canvas); // view.cpp
