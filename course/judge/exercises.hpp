// What the judge knows of each exercise. Pupils write over the starters, so it cannot look at
// those.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

struct Exercise {
    std::string game;
    int number = 0;
    std::string function;
    std::string ownWord;       // which tells it from others whose function has that name
    std::uint32_t starter = 0; // its fingerprint
    int freeCases = 0;         // the most that the starter passes, or an answer that never varies
};

const std::vector<Exercise>& exercises();

// As in "asteroids-2".
const Exercise& exerciseCalled(const std::string& name);
