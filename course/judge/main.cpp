// Judges one answer, for scripts/exercise and for the check targets. None of the answer's code is
// in this program, so nothing that an answer does can keep it from giving a verdict.
//
// Usage: judge-answer whole|brief FILE look       says something only if it is not worth compiling
//        judge-answer whole|brief FILE unbuilt LOG COPY
//        judge-answer whole|brief FILE run OWN-FOLDER PROGRAM PICTURE.svg [LOG COPY]
//        judge-answer fingerprint FILE
// LOG is the compiler's, and COPY is the name under which the file was compiled.

#include "judge/child.hpp"
#include "judge/source.hpp"
#include "system/files.hpp"

#include <fstream>
#include <iostream>

using namespace hittest_frame;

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

// As much as it takes to see that it is too long.
std::string startOf(const Path& file)
{
    std::string bytes(longestSource + 1, '\0');
    bytes.resize(
        std::ifstream(file, std::ios::binary).read(bytes.data(), longestSource + 1).gcount());
    return bytes;
}

// The last two words name the log and the copy.
Build buildNamedIn(const std::vector<std::string>& words)
{
    return {readFile(toPath(words.at(words.size() - 2)), 1000), words.back(), words[2]};
}

Judgement judgeProgram(const std::vector<std::string>& words, const std::string& source)
{
    const Path ownFolder = toPath(words.at(4));
    const std::string& picture = words.at(6);
    std::vector<std::string> command = confiner();
    if (command.empty() && !isSameFile(absolute(toPath(words[2])).parent_path(), ownFolder)) {
        return {{"it was not run, as this system cannot keep an answer away from your files. Only "
                 "a file in games/" +
                 toText(ownFolder.parent_path().filename()) +
                 "/exercises can be checked here, but "
                 "the workbook's marking page takes any."}};
    }
    command.insert(command.end(), {words[5], "--check"});
    Judgement judgement =
        judgementOf(source, words.size() > 7 ? buildNamedIn(words) : Build{}, runChild(command));
    if (judgement.picture.empty()) {
        remove(toPath(picture));
    } else {
        writeFile(toPath(picture), judgement.picture);
        judgement.faults.push_back("Picture: " + picture);
    }
    return judgement;
}

// It gives nothing after a look that found no fault.
std::optional<Judgement> judge(const std::vector<std::string>& words)
{
    const Path file = toPath(words.at(2));
    if (!is_regular_file(file) || !std::ifstream(file)) {
        return Judgement{{"there is no such file to read."}};
    }
    const std::string source = startOf(file);
    if (const std::string refusal = refusalOf(source); !refusal.empty()) {
        return Judgement{{refusal}};
    }
    if (words.at(3) == "look") {
        return std::nullopt;
    }
    return words[3] == "unbuilt" ? judgementOf(source, buildNamedIn(words), std::nullopt)
                                 : judgeProgram(words, source);
}

} // namespace

int main(int argc, char** argv)
{
    try {
        const std::vector<std::string> words = wordsOf(argc, argv);
        if (words.at(1) == "fingerprint") {
            std::cout << fingerprintOfCode(startOf(toPath(words.at(2)))) << '\n';
        } else if (const std::optional<Judgement> judgement = judge(words)) {
            std::cout << verdictOn(words[2], *judgement, words[1] == "brief");
            return judgement->faults.empty() ? EXIT_SUCCESS : EXIT_FAILURE;
        }
        return EXIT_SUCCESS;
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return EXIT_FAILURE;
    }
}
