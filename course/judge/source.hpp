// What can be told from an answer's file, without compiling it.
#pragma once

#include "judge/exercises.hpp"

constexpr std::size_t longestSource = 100'000; // bytes

// Why these bytes cannot be read as C++, or nothing if they can.
std::string whyUnreadable(const std::string& source);

// Comments and spacing do not change it.
std::uint32_t fingerprintOfCode(const std::string& source);

// Is the file empty, or the exercise's function, or does that only return one word or number?
bool isIdle(const Exercise& exercise, const std::string& source);

// A sentence, if the file is the answer to another exercise and not to this one.
std::string hintOfOtherExercise(const Exercise& exercise, const std::string& source);
