// The program that is built round a pupil's answer. It plays the game on it, with the game's usual
// options. The judge starts it with --check and the number of an open file, for the log.

#include "exercise/log.hpp"
#include "exercise/playing.hpp"
#include "program/program.hpp"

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

// It is rubbed out where it was found, before any of the answer's own code can look.
std::string takeKey()
{
    char* const given = std::getenv("HITTEST_KEY");
    if (given == nullptr) {
        return "";
    }
    std::string key = given;
    std::fill_n(given, key.size(), '-');
    return key;
}

#if defined(__GNUC__)
[[gnu::init_priority(102)]]
#endif
const std::string logKey = takeKey();

std::FILE* openLog(const std::string& number)
{
#if defined(_WIN32)
    return _fdopen(_open_osfhandle(std::stoll(number), 0), "wb");
#else
    return fdopen(std::stoi(number), "w");
#endif
}

void check(std::FILE* log)
{
#if defined(_WIN32)
    // Windows can take so long over a crash that it would pass for an endless loop.
    for (const int crash : {SIGSEGV, SIGFPE, SIGILL, SIGABRT}) {
        std::signal(crash, [](int) { std::_Exit(EXIT_FAILURE); });
    }
#endif
    logCheck(exerciseNumber() == 2 ? checkOfExercise2() : checkOfExercise3(), log, logKey);
}

// It starts on the pupil's method or, if their answer is the classic rules, on the classic level.
void play(const Game& game, int argc, char** argv)
{
    std::optional<Options> options = readOptions(game, argc, argv);
    if (!options) {
        return;
    }
    const bool hasMethod = game.methods.at(game.methods.size() - 2).isPupils;
    if (hasMethod && !options->settings.method) {
        options->settings.method = game.methods.size() - 2;
    }
    if (!hasMethod && options->level.empty() && options->replay.empty()) {
        options->level = "00-classic";
    }
    options->keepBests = false;
    run(game, *options);
}

} // namespace

int main(int argc, char** argv)
{
    try {
        const std::vector<std::string> words(argv, argv + argc);
        if (words.size() == 3 && words[1] == "--check") {
            check(openLog(words[2]));
        } else {
            play(exerciseNumber() == 2 ? gameWithExercise2() : gameWithExercise3(), argc, argv);
        }
        return EXIT_SUCCESS;
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return EXIT_FAILURE;
    }
}
