#include "exercise/log.hpp"

#include "exercise/picture.hpp"

#include <cstdlib>

namespace {

void put(std::FILE* log, const std::string& key, const std::vector<std::string>& parts)
{
    std::string line = key + '\t';
    for (const std::string& part : parts) {
        line += printable(part) + '\t';
    }
    line.back() = '\n';
    if (log == nullptr || std::fputs(line.c_str(), log) < 0 || std::fflush(log) != 0) {
        std::fputs("The log of the check cannot be written.\n", stderr);
        std::_Exit(EXIT_FAILURE);
    }
}

} // namespace

void logCheck(const Check& check, std::FILE* log, const std::string& key)
{
    std::setvbuf(stdout, nullptr, _IONBF, 0); // or a crash would lose what was printed
    for (const CheckStage& stage : check) {
        put(log, key, {"stage", stage.name, std::to_string(stage.cases.size())});
    }
    bool allRight = true;
    for (const CheckStage& stage : check) {
        for (const auto& [situation, ask] : stage.cases) {
            put(log, key, {"trying", situation});
            std::putchar('\f');
            const std::optional<WrongAnswer> wrong = ask();
            if (wrong && allRight) {
                put(log, key, {"wrong", wrong->expected, wrong->actual, svgOf(situation, *wrong)});
                allRight = false;
            } else {
                put(log, key, {wrong ? "wrong" : "right"});
            }
        }
    }
}
