// Judges one answer, for scripts/exercise and for the check targets. None of the answer's code is
// in this program, so nothing that an answer does can keep it from giving a verdict.
//
// Usage: judge-answer whole|brief FILE OWN-FOLDER run PROGRAM PICTURE.svg
//        judge-answer whole|brief FILE OWN-FOLDER unbuilt COMPILERS-LOG COPY-OF-FILE

#include "judge/child.hpp"
#include "system/files.hpp"

#include <fstream>
#include <iostream>

using namespace hittest;

namespace {

// The command that confines another. It is empty on a system that cannot.
std::vector<std::string> confiner()
{
#if defined(HITTEST_CONFINE)
    if (runChild({HITTEST_CONFINE, "true"}).ending == Ending::finished) {
        return {HITTEST_CONFINE};
    }
#endif
    return {};
}

Judgement judgeProgram(const Path& file, const Path& ownFolder, const std::string& program,
                       const std::string& picture)
{
    std::vector<std::string> command = confiner();
    if (command.empty() && !isSameFile(absolute(file).parent_path(), ownFolder)) {
        return {{"it was not run, as this system cannot keep an answer away from your files. Only "
                 "a file in games/" +
                 toText(ownFolder.parent_path().filename()) + "/exercises can be checked here."}};
    }
    command.insert(command.end(), {program, "--check"});
    Judgement judgement = judgementOf(runChild(command));
    if (judgement.picture.empty()) {
        remove(toPath(picture));
    } else {
        writeFile(toPath(picture), judgement.picture);
        judgement.faults.push_back("Picture: " + picture);
    }
    return judgement;
}

Judgement judge(const std::vector<std::string>& words)
{
    const Path file = toPath(words.at(2));
    if (!std::ifstream(file) || !is_regular_file(file)) {
        return {{"there is no such file to read."}};
    }
    if (words.at(4) == "unbuilt") {
        return judgementOfBuild(readFile(toPath(words.at(5)), 1000), words.at(6), words[2]);
    }
    return judgeProgram(file, toPath(words[3]), words.at(5), words.at(6));
}

} // namespace

int main(int argc, char** argv)
{
    try {
        const std::vector<std::string> words = wordsOf(argc, argv);
        const Judgement judgement = judge(words);
        std::cout << verdictOn(words[2], judgement, words[1] == "brief");
        return judgement.faults.empty() ? EXIT_SUCCESS : EXIT_FAILURE;
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return EXIT_FAILURE;
    }
}
