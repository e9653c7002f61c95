// What the workbook's page calls, in place of main.cpp. It has opened a file for each thing that
// the judge needs, and reads the judgement from file 3, as JSON.

#include "judge/source.hpp"
#include "judge/verdict.hpp"
#include "judge/words.hpp"
#include "system/text.hpp"

#include <unistd.h>

#include <cstdio>
#include <iomanip>

namespace {

enum Given {
    exerciseFile = 4,
    nameFile,
    sourceFile,
    buildLogFile,
    endingFile,
    runLogFile,
    printedFile,
    keyFile
};

std::string textOf(Given file)
{
    std::string text;
    std::string part(4096, ' ');
    for (ssize_t count = 0; (count = read(file, part.data(), part.size())) > 0;) {
        text.append(part, 0, count);
    }
    return text;
}

std::optional<Run> runGiven()
{
    const std::string ending = textOf(endingFile);
    if (ending.empty()) {
        return std::nullopt;
    }
    const Ending ifNotFinished = ending == "tooSlow" ? Ending::tooSlow : Ending::crashed;
    return Run{ending == "finished" ? Ending::finished : ifNotFinished, textOf(runLogFile),
               textOf(printedFile), textOf(keyFile)};
}

std::string json(const std::string& text)
{
    std::ostringstream stream;
    stream << std::quoted(hittest_frame::printable(text));
    return stream.str();
}

std::string json(const StageResult& stage)
{
    return R"({"name":)" + json(stage.name) + R"(,"cases":)" + std::to_string(stage.cases) +
           R"(,"passed":)" + std::to_string(stage.passed) + "}";
}

template <class Item>
std::string json(const std::vector<Item>& items)
{
    std::string list;
    for (const Item& item : items) {
        list += (list.empty() ? "" : ",") + json(item);
    }
    return "[" + list + "]";
}

} // namespace

extern "C" void judge()
{
    const Exercise& exercise = exerciseCalled(textOf(exerciseFile));
    const std::string name = textOf(nameFile);
    const std::string source = textOf(sourceFile);
    const Judgement judgement =
        judgementOf(exercise, source, {textOf(buildLogFile), "answer.cpp", name}, runGiven());

    std::ostringstream fields;
    fields << std::boolalpha << R"({"isRefused":)" << judgementByLook(exercise, source).has_value();
    fields << R"(,"fingerprint":)" << fingerprintOfCode(source);
    fields << R"(,"secondsAllowed":)" << secondsAllowed;
    fields << R"(,"state":)" << json(nameOf(judgement.state));
    fields << R"(,"mark":)" << judgement.mark;
    fields << R"(,"faults":)" << json(judgement.faults);
    fields << R"(,"stages":)" << json(judgement.stages);
    fields << R"(,"complaints":)" << json(judgement.complaints);
    fields << R"(,"hint":)" << json(judgement.hint);
    fields << R"(,"otherExercise":)" << json(hintOfOtherExercise(exercise, source));
    fields << R"(,"printed":)" << json(partsOf(judgement.printed, '\n'));
    fields << R"(,"picture":)" << json(judgement.picture) << "}";
    dprintf(3, "%s", fields.str().c_str());
}
