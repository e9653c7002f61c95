// What the judge knows of each exercise.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

// Pupils write over the starters, so the judge cannot look at those.
struct Starter {
    std::uint32_t fingerprint = 0;
    int freeCases = 0; // the most that it passes, or an answer that never varies
};

struct Exercise {
    std::string game;
    int number = 0;
    std::string function;
    std::string ownWord; // which tells it from others whose function has that name
    Starter starter;
};

const std::vector<Exercise>& exercises();

// As in "asteroids-2".
const Exercise& exerciseCalled(const std::string& name);
