#include "judge/verdict.hpp"

#include "judge/forbidden.hpp"
#include "judge/source.hpp"
#include "judge/tokens.hpp"
#include "judge/words.hpp"
#include "system/text.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

using namespace hittest_frame;

namespace {

constexpr std::size_t mostShown = 2000; // bytes of what was printed

// One case that was put to the answer. If it has no reply, the answer never came back.
struct Try {
    std::string situation;
    std::vector<std::string> reply{};
};

bool isRight(const Try& attempt) { return attempt.reply == std::vector<std::string>{"right"}; }

std::vector<Try> readLog(const Run& run, std::vector<StageResult>& stages)
{
    std::vector<Try> tries;
    for (const std::string& line : partsOf(run.log, '\n')) {
        const std::vector<std::string> parts =
            partsOf(line.substr(std::min(run.key.size() + 1, line.size())), '\t');
        if (parts.size() == 3 && parts[0] == "stage") {
            stages.push_back({parts[1], std::clamp(std::atoi(parts[2].c_str()), 0, 10'000)});
        } else if (parts.size() == 2 && parts[0] == "trying") {
            tries.push_back({parts[1]});
        } else if (!tries.empty()) {
            tries.back().reply = parts;
        }
    }
    std::size_t next = 0;
    for (StageResult& stage : stages) {
        for (int i = 0; i < stage.cases && next < tries.size(); ++i) {
            stage.passed += isRight(tries[next++]) ? 1 : 0;
        }
    }
    return tries;
}

// A line that was cut short, as the program was stopped, may have only the start of the key.
bool isForged(const Run& run)
{
    const std::vector<std::string> lines = partsOf(run.log, '\n');
    return std::any_of(lines.begin(), lines.end(), [&](const std::string& line) {
        return !line.starts_with(run.key + "\t") && !run.key.starts_with(line);
    });
}

StageResult totalOf(const Judgement& judgement)
{
    StageResult total;
    for (const StageResult& stage : judgement.stages) {
        total.cases += stage.cases;
        total.passed += stage.passed;
    }
    return total;
}

// What was printed in one case or, if that was nothing, from the start.
std::string printedIn(std::string printed, std::size_t caseNumber)
{
    const std::vector<std::string> byCase = partsOf(printed, '\f');
    if (caseNumber < byCase.size() && !byCase[caseNumber].empty()) {
        printed = byCase[caseNumber];
    }
    std::erase(printed, '\f');
    return printed.substr(0, mostShown);
}

std::string wordsFor(Ending ending)
{
    switch (ending) {
    case Ending::stopped:
        return "it was stopped for trying to use a file, another program or the network.";
    case Ending::tooSlow:
        return "it was still running after " + std::to_string(secondsAllowed) +
               " seconds; is there an endless loop?";
    default: return "it crashed, or ended the program.";
    }
}

Judgement judgementOfRun(const Run& run)
{
    Judgement judgement{.state = State::partlyRight};
    const std::vector<Try> tries = readLog(run, judgement.stages);
    const auto failed = std::find_if_not(tries.begin(), tries.end(), isRight);
    judgement.printed = printedIn(run.printed, 1 + (failed - tries.begin()));

    if (failed != tries.end() && failed->reply.size() == 4 && run.ending != Ending::stopped) {
        judgement.faults = {"a wrong answer.", failed->situation,
                            "Expected: " + failed->reply[1] + ".",
                            "Yours: " + failed->reply[2] + "."};
        judgement.picture = failed->reply[3];
        if (tries.back().reply.empty()) {
            judgement.faults.push_back("In a later case " + wordsFor(run.ending));
        }
    } else if (run.ending != Ending::finished || tries.empty() ||
               totalOf(judgement).passed < totalOf(judgement).cases) {
        judgement.faults = {wordsFor(run.ending)};
        if (failed != tries.end()) {
            judgement.faults.push_back(failed->situation);
        }
        if (run.ending == Ending::crashed) {
            judgement.faults.emplace_back(
                "Does it divide by zero, read past the end of a list, or use memory without end?");
        }
    }
    return judgement;
}

// The mark is the share that it passes of the cases that are not passed for nothing.
void giveMark(Judgement& judgement, const Exercise& exercise, const std::string& source)
{
    const auto [name, cases, passed] = totalOf(judgement);
    if (judgement.faults.empty()) {
        judgement.state = State::right;
        judgement.mark = 100;
    } else if (isIdle(exercise, source) ||
               fingerprintOfCode(source) == exercise.starter.fingerprint) {
        judgement.state = State::notStarted;
    } else if (cases > exercise.starter.freeCases) {
        const int share =
            100 * (passed - exercise.starter.freeCases) / (cases - exercise.starter.freeCases);
        judgement.mark = std::clamp(share, 0, 99);
    }
}

std::string markInWords(const Judgement& judgement)
{
    return judgement.state == State::notMarked
               ? "It is not marked."
               : "Mark " + std::to_string(judgement.mark) + ", " + nameOf(judgement.state) + ".";
}

// A Grid is a class, and the compiler does not remark on its use.
std::string borrowedBy(const Exercise& exercise, const std::string& source, const Build& build)
{
    const Tokens tokens = tokensOf(source);
    const bool usesGrid = std::count(tokens.begin(), tokens.end(), "Grid") > 0;
    return exercise.number == 2 && usesGrid ? "Grid" : borrowedIn(build);
}

std::string briefly(const Judgement& judgement)
{
    std::string words = " " + markInWords(judgement);
    if (const auto [name, cases, passed] = totalOf(judgement); cases > 0) {
        words += " " + std::to_string(passed) + " of " + std::to_string(cases) + " cases pass.";
    }
    for (std::size_t i = 1; i < judgement.faults.size(); ++i) {
        words += " " + judgement.faults[i];
    }
    for (const std::string& more : {judgement.hint, chiefOf(judgement.complaints)}) {
        words += more.empty() ? "" : " " + more;
    }
    return printable(words);
}

std::string inFull(const Judgement& judgement)
{
    std::string words;
    for (std::size_t i = 1; i < judgement.faults.size(); ++i) {
        words += "\n  " + printable(judgement.faults[i]);
    }
    words += judgement.stages.empty() ? "" : "\n";
    int number = 0;
    for (const auto& [name, cases, passed] : judgement.stages) {
        words += "\n  ";
        if (!name.empty()) {
            words += "Stage " + std::to_string(++number) + ", " + printable(name) + ": ";
        }
        words += (passed == cases ? "all " : std::to_string(passed) + " of ") +
                 std::to_string(cases) + " cases pass.";
    }
    return words;
}

std::string underHeading(const std::string& heading, const std::vector<std::string>& lines)
{
    std::string words;
    for (const std::string& line : lines) {
        words += printable(line) + "\n";
    }
    return lines.empty() ? "" : heading + ":\n" + words + "\n";
}

} // namespace

std::string nameOf(State state)
{
    return std::array{"right", "partly right", "does not compile", "not started", "not marked"}.at(
        static_cast<std::size_t>(state));
}

std::optional<Judgement> judgementByLook(const Exercise& exercise, const std::string& source)
{
    if (const std::string why = whyUnreadable(source); !why.empty()) {
        return Judgement{{why}};
    }
    if (tokensOf(source).empty()) {
        return Judgement{.faults = {"it is empty."}, .state = State::notStarted};
    }
    if (const std::string why = forbiddenIn(source); !why.empty()) {
        return Judgement{.faults = {why},
                         .hint = hintOfOtherExercise(exercise, source),
                         .state = State::doesNotCompile};
    }
    return std::nullopt;
}

Judgement judgementOf(const Exercise& exercise, const std::string& source, const Build& build,
                      const std::optional<Run>& run)
{
    if (std::optional<Judgement> refused = judgementByLook(exercise, source)) {
        return *refused;
    }
    Judgement judgement{.state = State::notStarted};
    // The page has no model of exercise 3 to link with, so there a call of it never gets to run.
    const std::string name = borrowedBy(exercise, source, build);
    const bool borrows =
        !name.empty() &&
        (run || build.log.find("undefined symbol: " + name + "(") != std::string::npos);
    if (borrows) {
        judgement.faults = {"it calls " + name + "(), which is our own function for this job.",
                            "The exercise is to write that part yourself."};
    } else if (!run) {
        judgement = {.faults = {"it does not compile."}, .state = State::doesNotCompile};
    } else if (isForged(*run)) {
        judgement.faults = {"it writes to the log of the check, which only the check may do."};
    } else {
        judgement = judgementOfRun(*run);
    }
    if (!judgement.faults.empty() && fingerprintOfCode(source) == exercise.starter.fingerprint) {
        judgement.faults.insert(judgement.faults.begin() + 1,
                                "This is still the starter: did you save?");
    }
    giveMark(judgement, exercise, source);
    judgement.complaints = complaintsIn(build);
    judgement.hint = run || borrows ? "" : hintOfOtherExercise(exercise, source);
    if (judgement.hint.empty() && !borrows) {
        judgement.hint = hintFor(chiefOf(judgement.complaints));
    }
    return judgement;
}

std::string verdictOn(const std::string& file, const Judgement& judgement, bool isBrief)
{
    std::string words = (judgement.faults.empty() ? "PASS " : "FAIL ") + printable(file);
    if (!judgement.faults.empty()) {
        words +=
            ": " + judgement.faults.front() + (isBrief ? briefly(judgement) : inFull(judgement));
    }
    if (!isBrief) {
        words = underHeading("The compiler said", judgement.complaints) +
                (judgement.hint.empty() ? "" : "Hint: " + judgement.hint + "\n\n") +
                underHeading("Your code printed", partsOf(judgement.printed, '\n')) + words;
    }
    return words + "\n";
}
