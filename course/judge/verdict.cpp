#include "judge/verdict.hpp"

#include "system/text.hpp"

#include <sstream>

using namespace hittest;

namespace {

constexpr std::size_t mostComplaints = 20;

std::vector<std::string> partsOf(const std::string& text, char separator)
{
    std::vector<std::string> parts;
    std::istringstream stream(text);
    for (std::string part; std::getline(stream, part, separator);) {
        parts.push_back(part);
    }
    return parts;
}

bool has(const std::string& text, const std::string& words)
{
    return text.find(words) != std::string::npos;
}

bool isError(const std::string& line)
{
    return (has(line, "error: ") || has(line, "undefined reference") ||
            has(line, "multiple definition")) &&
           !line.starts_with("collect2");
}

// Under an error, the compiler shows the source as in "   12 |     return a;".
bool isSource(const std::string& line)
{
    return line.starts_with(' ') && line.find('|') == line.find_first_not_of(" 0123456789");
}

std::string reworded(std::string line, const std::string& copy, const std::string& file)
{
    if (has(line, "-Werror") && has(line, "return-type]")) {
        line = line.substr(0, line.find("error: ")) +
               "error: every way through the function must end with a return";
    }
    return line.starts_with(copy) ? file + line.substr(copy.size()) : line;
}

std::string wordsFor(Ending ending)
{
    return ending == Ending::tooSlow
               ? "it was still running after " + std::to_string(secondsAllowed) +
                     " seconds; is there an endless loop?"
               : "it crashed, or ended the program.";
}

} // namespace

Judgement judgementOf(const Run& run)
{
    const std::vector<std::string> lines = partsOf(run.log, '\n');
    const std::vector<std::string> last = partsOf(lines.empty() ? "" : lines.back(), '\t');
    const std::string kind = last.empty() ? "" : last.front();
    if (run.ending == Ending::stopped) {
        return {{"it was stopped for trying to use a file, another program or the network."},
                run.printed};
    }
    if (run.ending == Ending::finished && kind == "right") {
        return {{}, run.printed};
    }
    if (run.ending == Ending::finished && kind == "wrong" && last.size() == 5) {
        return {
            {"a wrong answer.", last[1], "Expected: " + last[2] + ".", "Yours: " + last[3] + "."},
            run.printed,
            last[4]};
    }
    Judgement judgement{{wordsFor(run.ending)}, run.printed};
    if (kind == "trying") {
        judgement.faults.push_back(last.back());
    }
    return judgement;
}

Judgement judgementOfBuild(const std::string& log, const std::string& copy, const std::string& file)
{
    Judgement judgement{.faults = {"it does not compile."}, .isCompilers = true};
    if (has(log, "undefined reference")) {
        judgement.faults.emplace_back("error: a function is missing; keep its name and parameters "
                                      "as they were in the starter");
    }
    bool isWanted = false;
    for (const std::string& line : partsOf(log, '\n')) {
        isWanted = isSource(line) ? isWanted : isError(line);
        if (isWanted && judgement.faults.size() <= mostComplaints) {
            judgement.faults.push_back(reworded(line, copy, file));
        }
    }
    return judgement;
}

std::string verdictOn(const std::string& file, const Judgement& judgement, bool isBrief)
{
    std::string words;
    if (!isBrief && !judgement.printed.empty()) {
        words = "Your code printed:\n";
        for (const std::string& line : partsOf(judgement.printed, '\n')) {
            words += printable(line) + "\n";
        }
        words += "\n";
    }
    words += (judgement.faults.empty() ? "PASS " : "FAIL ") + printable(file);
    const std::size_t most = isBrief && judgement.isCompilers ? 2 : judgement.faults.size();
    const char* const between = isBrief ? " " : "\n  ";
    for (std::size_t i = 0; i < std::min(most, judgement.faults.size()); ++i) {
        words += (i == 0 ? ": " : between) + printable(judgement.faults[i]);
    }
    return words + "\n";
}
