// The program that is built round a pupil's answer. It plays the game on it, with the game's usual
// options. The judge starts it with --check and the number of an open file, for the log.
//
// The log is apart from all that the answer prints. Its lines have tabs between their parts:
//     trying  SITUATION                               before each case
//     wrong   SITUATION  EXPECTED  ACTUAL  PICTURE    or, at the end,
//     right
// So after a crash or an endless loop, its last line is the case that caused it.

#include "app/program.hpp"
#include "exercise/picture.hpp"
#include "exercise/playing.hpp"

#include <algorithm>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <iostream>

#if defined(_WIN32)
#include <io.h>
#endif

int exerciseNumber();

namespace {

struct Log {
    std::FILE* file = nullptr;
    std::string situation;
};

Log& theLog()
{
    static Log log;
    return log;
}

std::FILE* openLog(const std::string& number)
{
#if defined(_WIN32)
    return _fdopen(_open_osfhandle(std::stoll(number), 0), "wb");
#else
    return fdopen(std::stoi(number), "w");
#endif
}

void put(const std::vector<std::string>& parts)
{
    std::string line;
    for (const std::string& part : parts) {
        line += printable(part) + '\t';
    }
    line.back() = '\n';
    std::FILE* const file = theLog().file;
    if (file == nullptr || std::fputs(line.c_str(), file) < 0 || std::fflush(file) != 0) {
        refuse("--check", "the log cannot be written");
    }
}

void check()
{
#if defined(_WIN32)
    // Windows can take so long over a crash that it would pass for an endless loop.
    for (const int crash : {SIGSEGV, SIGFPE, SIGILL, SIGABRT}) {
        std::signal(crash, [](int) { std::_Exit(EXIT_FAILURE); });
    }
#endif
    try {
        exerciseNumber() == 2 ? checkExercise2() : checkExercise3();
        put({"right"});
    } catch (const WrongAnswer& wrong) {
        const std::string& situation = theLog().situation;
        put({"wrong", situation, wrong.expected, wrong.actual, svgOf(situation, wrong)});
    }
}

// It starts on the pupil's method or, if their answer is the classic rules, on the classic level.
void play(const Game& game, int argc, char** argv)
{
    std::optional<Options> options = readOptions(game, argc, argv);
    if (!options) {
        return;
    }
    const bool hasMethod = game.methods.at(game.methods.size() - 2).isPupils;
    const bool choseMethod =
        std::any_of(options->settings.begin(), options->settings.end(),
                    [](const Setting& setting) { return setting.name == "method"; });
    if (hasMethod && !choseMethod) {
        options->settings.push_back({"method", "mine", "--play"});
    }
    if (!hasMethod && options->level.empty() && options->replay.empty()) {
        options->level = "00-classic";
    }
    options->keepBests = false;
    run(game, *options);
}

} // namespace

void trying(const std::string& situation)
{
    theLog().situation = situation;
    put({"trying", situation});
}

int main(int argc, char** argv)
{
    try {
        const std::vector<std::string> words(argv, argv + argc);
        if (words.size() == 3 && words[1] == "--check") {
            theLog().file = openLog(words[2]);
            std::setvbuf(stdout, nullptr, _IONBF, 0); // or a crash would lose what was printed
            check();
        } else {
            play(exerciseNumber() == 2 ? gameWithExercise2() : gameWithExercise3(), argc, argv);
        }
        return EXIT_SUCCESS;
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return EXIT_FAILURE;
    }
}
