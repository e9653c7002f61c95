// What the rivals steer by. The level is cut into square cells, and for each gate, each cell knows
// how far it is by the best way through that gate. So a rival can find its way from anywhere, on
// any track.
#pragma once

#include "rules.hpp"

struct Guide {
    float cellSize = 0; // pixels
    int columns = 0;
    int rows = 0;
    std::vector<float> grass; // the share of a car that would be on it
    std::vector<bool> blocked;
    std::vector<std::vector<float>> toGo; // for each gate
    std::vector<float> gain;              // by which `toGo` jumps up, once that gate is passed
};

Guide guideTo(const World& world);
std::size_t cellAt(const Guide& guide, Vec2 place);
float distanceToGo(const Guide& guide, std::size_t gate, Vec2 place);
