// Judges one answer, for scripts/exercise and for the check targets. None of the answer's code is
// in this program, so nothing that an answer does can keep it from giving a verdict.
//
// Usage: judge-answer whole|brief GAME-NUMBER FILE look    says something only if it is not worth
// compiling
//        judge-answer whole|brief GAME-NUMBER FILE unbuilt LOG COPY
//        judge-answer whole|brief GAME-NUMBER FILE run OWN-FOLDER PROGRAM PICTURE.svg [LOG COPY]
//        judge-answer fingerprint FILE
// LOG is the compiler's, and COPY is the name under which the file was compiled.

#include "judge/child.hpp"
#include "judge/source.hpp"
#include "system/files.hpp"

#include <cstdlib>
#include <fstream>
#include <iostream>
#include <random>

using namespace hittest_frame;

namespace {

struct Request {
    const Exercise& exercise;
    std::string file;
    std::string step;
    std::vector<std::string> more; // the words after that
};

// The command that confines another. It is empty on a system that cannot.
std::vector<std::string> confiner()
{
#if defined(HITTEST_CONFINE)
    if (runChild({HITTEST_CONFINE, "--try"}).ending == Ending::finished) {
        return {HITTEST_CONFINE};
    }
#endif
    return {};
}

// As much as it takes to see that it is too long.
std::string startOf(const Path& file)
{
    std::string bytes(longestSource + 1, '\0');
    bytes.resize(
        std::ifstream(file, std::ios::binary).read(bytes.data(), longestSource + 1).gcount());
    return bytes;
}

// The last two words name the log and the copy.
Build buildNamedIn(const Request& request)
{
    const std::vector<std::string>& words = request.more;
    return {readFile(toPath(words.at(words.size() - 2)), 1000), words.back(), request.file};
}

Run runWithKey(const std::vector<std::string>& command)
{
    std::random_device random;
    const std::string key = std::to_string(random()) + std::to_string(random());
#if defined(_WIN32)
    _putenv_s("HITTEST_KEY", key.c_str());
#else
    setenv("HITTEST_KEY", key.c_str(), 1);
#endif
    Run run = runChild(command);
    run.key = key;
    return run;
}

Judgement judgeProgram(const Request& request, const std::string& source)
{
    const Path ownFolder = toPath(request.more.at(0));
    const std::string& picture = request.more.at(2);
    std::vector<std::string> command = confiner();
    if (command.empty() && !isSameFile(absolute(toPath(request.file)).parent_path(), ownFolder)) {
        return {{"it was not run, as this system cannot keep an answer away from your files. Only "
                 "a file in games/" +
                 request.exercise.game +
                 "/exercises can be checked here, but the workbook's marking page takes any."}};
    }
    command.insert(command.end(), {request.more[1], "--check"});
    const Build build = request.more.size() > 3 ? buildNamedIn(request) : Build{};
    Judgement judgement = judgementOf(request.exercise, source, build, runWithKey(command));
    if (judgement.picture.empty()) {
        remove(toPath(picture));
    } else {
        writeFile(toPath(picture), judgement.picture);
        judgement.faults.push_back("Picture: " + picture);
    }
    return judgement;
}

// It gives nothing after a look that found no fault.
std::optional<Judgement> judge(const Request& request)
{
    const Path file = toPath(request.file);
    if (!is_regular_file(file) || !std::ifstream(file)) {
        return Judgement{{"there is no such file to read."}};
    }
    const std::string source = startOf(file);
    std::optional<Judgement> refused = judgementByLook(request.exercise, source);
    if (refused || request.step == "look") {
        return refused;
    }
    return request.step == "unbuilt"
               ? judgementOf(request.exercise, source, buildNamedIn(request), std::nullopt)
               : judgeProgram(request, source);
}

} // namespace

int main(int argc, char** argv)
{
    try {
        const std::vector<std::string> words = wordsOf(argc, argv);
        if (words.at(1) == "fingerprint") {
            std::cout << fingerprintOfCode(startOf(toPath(words.at(2)))) << '\n';
            return EXIT_SUCCESS;
        }
        const Request request{exerciseCalled(words.at(2)),
                              words.at(3),
                              words.at(4),
                              {words.begin() + 5, words.end()}};
        const std::optional<Judgement> judgement = judge(request);
        if (judgement) {
            std::cout << verdictOn(request.file, *judgement, words[1] == "brief");
        }
        return !judgement || judgement->faults.empty() ? EXIT_SUCCESS : EXIT_FAILURE;
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return EXIT_FAILURE;
    }
}
