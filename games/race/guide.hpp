// What the rivals steer by, and what the places go by. For each gate, each cell of the level knows
// how far it is by the best way through that gate. So a rival can find its way from anywhere, on
// any track.
#pragma once

#include "cells.hpp"

// What a car would find in one cell.
struct Ground {
    float grass = 0;      // the share of the car that would be on it
    bool offRoad = false; // with its centre
    bool byAWall = false; // or by the edge of the level
    bool inAWall = false;
    std::vector<std::size_t> wrongWayFrom{}; // cells from which it is backwards through a gate
};

// The way to one gate.
struct Leg {
    std::vector<float> cost;   // in pixels of road, with the corner after the gate in mind
    float gain = 0;            // by which that jumps up, once the gate is passed
    std::vector<float> pixels; // that are left to drive
};

struct Guide {
    Cells cells;
    std::vector<Ground> ground;
    std::vector<Leg> legs;
};

Guide guideTo(const World& world);
float costToGo(const Guide& guide, std::size_t gate, Vec2 place);
bool isAShortCut(const Guide& guide, std::size_t gate, std::size_t from, std::size_t to);
float pixelsToNextGate(const World& world, const Racer& racer);
