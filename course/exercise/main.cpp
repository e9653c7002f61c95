// The program that scripts/exercise builds round a pupil's answer.
//
// Usage: exercise-<game> NUMBER --check VERDICT.txt PICTURE.svg 3>VERDICT.txt 4>PICTURE.svg
//        exercise-<game> NUMBER [the game's options]

#include "app/program.hpp"
#include "exercise/picture.hpp"
#include "system/files.hpp"

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <iostream>

namespace {

// The verdict goes in a file, where nothing that the answer prints can be mistaken for it. It gets
// a line for each case, so after a crash or an endless loop its last line is the case that caused
// it.
struct Log {
    std::FILE* file = nullptr;
    std::string situation;
};

Log& theLog()
{
    static Log log;
    return log;
}

// A confined program can open nothing, so it is started with its two files open. Windows cannot
// hand files on like that, but nor does it confine.
std::FILE* output([[maybe_unused]] int descriptor, [[maybe_unused]] const std::string& name)
{
#if defined(_WIN32)
    return _wfopen(toPath(name).c_str(), L"wb");
#else
    return fdopen(descriptor, "w");
#endif
}

void put(std::FILE* file, const std::string& text)
{
    if (file == nullptr || std::fputs(text.c_str(), file) < 0 || std::fflush(file) != 0) {
        refuse("--check", "the verdict cannot be written");
    }
}

void check(bool isSecond, const std::string& verdict, const std::string& picture)
{
    Log& log = theLog();
    log.file = output(3, verdict);
    try {
        isSecond ? checkExercise2() : checkExercise3();
        put(log.file, "right\n");
    } catch (const WrongAnswer& wrong) {
        put(output(4, picture), svgOf(log.situation, wrong));
        put(log.file, fmt::format("wrong {}\tExpected: {}.\tYours: {}.\n", log.situation,
                                  wrong.expected, wrong.actual));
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
    put(theLog().file, "trying " + situation + "\n");
}

int main(int argc, char** argv)
{
    try {
        const std::vector<std::string> words(argv, argv + argc);
        const bool isSecond = words.at(1) == "2";
        if (words.size() == 5 && words[2] == "--check") {
            check(isSecond, words[3], words[4]);
        } else {
            play(isSecond ? gameWithExercise2() : gameWithExercise3(), argc - 1, argv + 1);
        }
        return EXIT_SUCCESS;
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return EXIT_FAILURE;
    }
}
