// Turns what became of an answer into a judgement, and the judgement into words. It runs nothing,
// so the desktop and the workbook share it.
#pragma once

#include "judge/compiler.hpp"
#include "judge/exercises.hpp"

#include <optional>

constexpr int secondsAllowed = 3;
constexpr std::size_t mostPrinted = 200'000; // bytes
constexpr std::size_t longestLog = 50'000'000;

enum class Ending { finished, crashed, tooSlow, stopped };

// course/exercise/log.hpp says what is in the log.
struct Run {
    Ending ending = Ending::finished;
    std::string log;
    std::string printed;
    std::string key{};
};

struct StageResult {
    std::string name;
    int cases = 0;
    int passed = 0;
};

enum class State { right, partlyRight, doesNotCompile, notStarted, notMarked };
std::string nameOf(State state);

struct Judgement {
    std::vector<std::string> faults{}; // none for a right answer. The first ends "FAIL a.cpp: ..."
    std::vector<StageResult> stages{}; // none if it was not run
    std::vector<std::string> complaints{}; // the compiler's
    std::string hint{};                    // plain words for them
    std::string printed{};                 // in the failing case, if there is one
    std::string picture{};                 // of that case, in SVG
    State state = State::notMarked;
    int mark = 0; // out of 100, for what it achieves beyond the starter
};

// It gives nothing for a file that is worth compiling.
std::optional<Judgement> judgementByLook(const Exercise& exercise, const std::string& source);

// There is no run if the answer could not be built.
Judgement judgementOf(const Exercise& exercise, const std::string& source, const Build& build,
                      const std::optional<Run>& run);

// A brief verdict is one line, for marking a class.
std::string verdictOn(const std::string& file, const Judgement& judgement, bool isBrief);
