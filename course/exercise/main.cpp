// The program that scripts/exercise builds round a pupil's answer.
//
// Usage: exercise-<game> NUMBER --check VERDICT.txt PICTURE.svg
//        exercise-<game> NUMBER [the game's options]

#include "app/program.hpp"
#include "exercise/picture.hpp"
#include "system/files.hpp"

#include <algorithm>
#include <cstdlib>
#include <fstream>
#include <iostream>

namespace {

// The verdict goes in a file, where nothing that the answer prints can be mistaken for it. It gets
// a line for each case, so after a crash or an endless loop its last line is the case that caused
// it.
struct Log {
    std::ofstream file;
    std::string situation;
};

Log& theLog()
{
    static Log log;
    return log;
}

void check(bool isSecond, const Path& verdict, const Path& picture)
{
    Log& log = theLog();
    log.file.open(verdict);
    try {
        isSecond ? checkExercise2() : checkExercise3();
        log.file << "right\n";
    } catch (const WrongAnswer& wrong) {
        writeFile(picture, svgOf(log.situation, wrong));
        log.file << "wrong " << log.situation << "\tExpected: " << wrong.expected
                 << ".\tYours: " << wrong.actual << ".\n";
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
    theLog().file << "trying " << situation << std::endl;
}

int main(int argc, char** argv)
{
    try {
        const std::vector<std::string> words(argv, argv + argc);
        const bool isSecond = words.at(1) == "2";
        if (words.size() == 5 && words[2] == "--check") {
            check(isSecond, toPath(words[3]), toPath(words[4]));
        } else {
            play(isSecond ? gameWithExercise2() : gameWithExercise3(), argc - 1, argv + 1);
        }
        return EXIT_SUCCESS;
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return EXIT_FAILURE;
    }
}
