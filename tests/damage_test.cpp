// Damages the shipped levels and replays in small ways. Each must then load and run, or be refused
// in a sentence that names its file. For other damage, run it with --gtest_random_seed=N.

#include "support/exercising.hpp"

#include "level/tiled.hpp"
#include "screen/image.hpp"

#include <cmath>
#include <random>

namespace {

class Vandal {
public:
    std::string damage(std::string text)
    {
        for (std::size_t blows = 1 + pick(2); blows > 0 && !text.empty(); --blows) {
            strike(text);
        }
        return text;
    }

private:
    std::size_t pick(std::size_t choices) { return engine() % choices; }

    // Most blows fall on a value, as damage to the punctuation gets no further than the parser.
    void strike(std::string& text)
    {
        const std::vector<std::string> numbers{"0",     "0",   "1",    "-1",    "0.001",     "3",
                                               "90",    "720", "8192", "-8192", "99999",     "1e38",
                                               "1e-44", "nan", "2,5",  "",      "4294967296"};
        const std::size_t at = pick(text.size());
        const std::size_t number = std::min(text.find_first_of("0123456789", at), text.size());
        const std::size_t line = text.rfind('\n', at) + 1;
        const std::size_t lineLength = text.find('\n', line) + 1 - line;
        switch (pick(10)) {
        case 0: text[at] = static_cast<char>(pick(256)); break;
        case 1: text.erase(at, 1 + pick(12)); break;
        case 2: text.insert(at, text.substr(pick(text.size()), 1 + pick(12))); break;
        case 3: text.erase(line, lineLength); break;
        case 4: text.insert(line, text.substr(line, lineLength)); break;
        default:
            text.replace(number, text.find_first_not_of("0123456789.", number) - number,
                         numbers[pick(numbers.size())]);
        }
    }

    std::mt19937 engine{static_cast<std::uint32_t>(GTEST_FLAG_GET(random_seed))};
};

struct Casualties {
    int ran = 0;
    int refused = 0;

    void judge(const Path& file, const std::function<Attempt()>& begun)
    {
        const std::string message = refusalOf([&] {
            Attempt attempt = begun();
            RandomKeys keys(ran);
            for (int tick = 0; tick < 12; ++tick) {
                Report report{Marks(tick == 5)};
                attempt.scriptLeft() ? attempt.playScript(report)
                                     : attempt.play(keys.next(), report);
            }
            const Status status = attempt.status();
            EXPECT_TRUE(std::isfinite(status.position.x + status.position.y + status.heading +
                                      status.speed))
                << readFile(file);
        });
        ++(message.empty() ? ran : refused);
        EXPECT_TRUE(message.empty() ||
                    (message.starts_with(toText(file)) && message.ends_with('.') &&
                     message.find('\n') == std::string::npos))
            << message;
    }
};

} // namespace

TEST(Damage, ALevelRunsOrIsRefused)
{
    // Decoding the real pictures would take nearly all the time, so small ones stand in for them.
    Image small{16, 16, std::vector<Colour>(16 * 16, palette::white)};
    small.pixels.front() = palette::forest;
    const std::vector<Path> levels = shippedLevels(testedGame());
    for (const Path& level : levels) {
        for (const Path& picture : picturesIn(level)) {
            writeImage(scratchPath(toText(picture.filename())), small);
        }
    }
    Vandal vandal;
    Casualties casualties;
    for (std::size_t i = 0; i < 1000; ++i) {
        const Path file =
            scratchFile("damaged.tmx", vandal.damage(readFile(levels[i % levels.size()])));
        casualties.judge(file, [&] { return begin(testedGame(), {file, {}}); });
    }
    EXPECT_GT(casualties.ran, 50);
    EXPECT_GT(casualties.refused, 50);
}

TEST(Damage, AReplayRunsOrIsRefused)
{
    std::vector<std::pair<std::string, Level>> replays;
    std::vector<Path> files{flawFile(testedGame(), testedGame().methods.front().name)};
    for (const Path& level : shippedLevels(testedGame())) {
        files.push_back(solutionFile(level));
    }
    for (const Path& file : files) {
        if (std::filesystem::exists(file)) {
            replays.emplace_back(readFile(file),
                                 loadLevel(testedGame(), planOf(testedGame(), file).level));
        }
    }
    Vandal vandal;
    Casualties casualties;
    for (std::size_t i = 0; i < 600; ++i) {
        const std::pair<std::string, Level>& replay = replays[i % replays.size()];
        const Path file = scratchFile("damaged.toml", vandal.damage(replay.first));
        casualties.judge(
            file, [&] { return Attempt(testedGame(), replay.second, planOf(testedGame(), file)); });
    }
    EXPECT_GT(casualties.ran, 20);
    EXPECT_GT(casualties.refused, 20);
}
