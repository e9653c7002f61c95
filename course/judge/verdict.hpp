// Turns what became of an answer into a verdict, and the verdict into words.
#pragma once

#include <string>
#include <vector>

constexpr int secondsAllowed = 3;
constexpr std::size_t mostPrinted = 2000;
constexpr std::size_t longestLog = 50'000'000;

enum class Ending { finished, crashed, tooSlow, stopped };

// course/exercise/main.cpp says what is in the log.
struct Run {
    Ending ending = Ending::finished;
    std::string log;
    std::string printed;
};

struct Judgement {
    std::vector<std::string> faults; // none for a right answer. The first ends "FAIL a.cpp: ..."
    std::string printed{};
    std::string picture{};    // of the failing case, in SVG
    bool isCompilers = false; // the faults after the first are its messages
};

Judgement judgementOf(const Run& run);

// The answer was compiled as a copy called `copy`. The pupil is told of it as `file`.
Judgement judgementOfBuild(const std::string& log, const std::string& copy,
                           const std::string& file);

// A brief verdict is one line, for marking a class.
std::string verdictOn(const std::string& file, const Judgement& judgement, bool isBrief);
