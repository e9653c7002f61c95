// What a game's checks.cpp works with, to judge a pupil's answer.
// That file and the answer are built into one program.
#pragma once

#include "collision/mask.hpp"
#include "game/random.hpp"
#include "game/report.hpp"
#include "input/keys.hpp"
#include "system/text.hpp"

#include <fmt/format.h>

#include <cmath>
#include <functional>
#include <memory>

namespace hittest_frame {

// The picture shows Ink::real as the given shapes, Ink::ghost as where something was, Ink::tested
// as what was expected and Ink::hit as the pupil's result.
struct WrongAnswer {
    std::string expected;
    std::string actual;
    Marks picture;
};

// One question for the pupil's function. Asking it gives nothing if the answer is right.
struct Case {
    std::string situation;
    std::function<std::optional<WrongAnswer>()> ask;
};

// Cases of one kind. A check's stages go from the easiest to the hardest.
struct CheckStage {
    std::string name;
    std::vector<Case> cases{};
};

using Check = std::vector<CheckStage>;

} // namespace hittest_frame

using namespace hittest_frame;

// Each game defines these two. They make the cases, and ask nothing yet.
Check checkOfExercise2();
Check checkOfExercise3();

// For an answer of true or false. `meaning` is what true says, as in "they touch".
std::optional<WrongAnswer> compared(bool expected, bool actual, const std::string& meaning,
                                    const Marks& picture);

std::string inWords(Vec2 point);
std::string inWords(Circle circle);
std::string inWords(Rect rect);
std::string inWords(Box box);

// A whole number from `low` to `high`, which keeps a failing case easy to work by hand.
float wholeBetween(Random& random, float low, float high);

// The same in tenths.
float tenthsBetween(Random& random, float low, float high);

// From 0.1 to 0.9 pixels, to one side of touching or the other.
float closeCall(Random& random);

// A mask of 400 by 300 pixels, with these parts solid, and their picture.
std::shared_ptr<Mask> maskWith(const std::vector<Rect>& solids, Marks& picture);
