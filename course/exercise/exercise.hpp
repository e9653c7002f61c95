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
#include <memory>

using namespace hittest;

// Each game defines these two. A check returns only if the answer is right.
void checkExercise2();
void checkExercise3();

// Call this before each call of the pupil's function. The words are reported even if it crashes.
void trying(const std::string& situation);

// Ends the check. The picture shows Ink::real as the given shapes, Ink::ghost as where something
// was, Ink::tested as what was expected and Ink::hit as the pupil's result.
struct WrongAnswer {
    std::string expected;
    std::string actual;
    Marks picture;
};

// For an answer of true or false. `meaning` is what true says, as in "they touch".
void expectAnswer(bool expected, bool actual, const std::string& meaning, const Marks& picture);

std::string inWords(Vec2 point);
std::string inWords(Circle circle);
std::string inWords(Rect rect);
std::string inWords(Box box);

// A whole number from `low` to `high`, which keeps a failing case easy to work by hand.
float wholeBetween(Random& random, float low, float high);

// A mask of 400 by 300 pixels, with these parts solid, and their picture.
std::shared_ptr<Mask> maskWith(const std::vector<Rect>& solids, Marks& picture);

// Keys written as in a replay, such as {"UL 12"}, one Keys for each tick.
std::vector<Keys> ticksOf(const std::vector<std::string>& entries);
std::string afterKeys(const std::vector<std::string>& entries, int tick);

// Plays keys on the pupil's rules and on ours, and fails at the first tick on which the two players
// differ by `slack` pixels. `shapeOf` gives the box that the player takes up, and `picture` has the
// obstacles.
template <class World, class Mine, class Ours, class ShapeOf>
void expectSamePlay(const World& start, const std::vector<std::string>& keys, Mine mine, Ours ours,
                    ShapeOf shapeOf, Marks picture, float slack = 0.01F)
{
    World expected = start;
    World actual = start;
    int tick = 0;
    for (const Keys held : ticksOf(keys)) {
        trying(
            fmt::format("{}, from {}.", afterKeys(keys, ++tick), inWords(shapeOf(start).centre)));
        Report unseen;
        ours(expected, held, unseen);
        mine(actual, held, unseen);
        const Box right = shapeOf(expected);
        const Box theirs = shapeOf(actual);
        if (!(distance(right.centre, theirs.centre) < slack &&
              std::abs(turnBetween(right.heading, theirs.heading)) < 0.01F)) {
            picture.shape(shapeOf(start), Ink::ghost);
            picture.shape(right, Ink::tested);
            picture.shape(theirs, Ink::hit);
            throw WrongAnswer{inWords(right), inWords(theirs), picture};
        }
    }
}
