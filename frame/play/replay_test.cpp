#include "support/support.hpp"

#include "play/settings.hpp"

using namespace hittest_frame;

namespace {

const std::string heading = "format = 1\ngame = 'parking'\nlevel = '00-classic'\n";

std::function<void()> playing(const std::string& text)
{
    return [=] { begin(testedGame(), planOf(testedGame(), scratchFile("bad.toml", text))); };
}

} // namespace

TEST(Replay, WhatIsWrittenIsReadBack)
{
    Plan plan{toPath("Žáci/it's \"ours\".tmx"), 4'294'967'295U, {.knobs = {{0, 2.5F}}}};
    plan.timeline.addToScript({.up = true, .left = true}, 1);
    plan.timeline.addToScript({.up = true, .left = true}, 1);
    plan.timeline.addToScript({.method = 1});
    plan.timeline.addToScript({}, 1);
    writeReplay(testedGame(), scratchPath("replay.toml"), plan);
    EXPECT_NE(readFile(scratchPath("replay.toml")).find(R"("UL 2", "method circles", "- 1",)"),
              std::string::npos);

    const Plan read = readReplay(testedGame(), scratchPath("replay.toml"));
    EXPECT_EQ(read.level, plan.level);
    EXPECT_EQ(read.seed, plan.seed);
    EXPECT_EQ(read.settings, plan.settings);
    EXPECT_EQ(read.timeline.scriptLength(), 3);
    EXPECT_EQ(read.timeline.keysAt(1), (Keys{.up = true, .left = true}));
    EXPECT_EQ(read.timeline.scriptedAt(2).method, 1U);
    EXPECT_EQ(read.timeline.keysAt(2), Keys{});
}

TEST(Replay, ItMayBeTypedLooselyAndSavedOnWindows)
{
    const Plan read =
        readReplay(testedGame(),
                   scratchFile("typed.toml",
                               "\xEF\xBB\xBF"
                               "Format=1\r\n\r\n  GAME = ' Parking'\r\n"
                               "Keys = ['  lu   12 ', 'U l\t12', 'UL12', ' SET  Speed 2,5']\r\n"));
    ASSERT_EQ(pressesIn(read).size(), 1U);
    EXPECT_EQ(pressesIn(read)[0].keys, (Keys{.up = true, .left = true}));
    EXPECT_EQ(pressesIn(read)[0].ticks, 36);
    EXPECT_EQ(read.timeline.scriptedAt(36).knobs.at(0), 2.5F);
}

TEST(Replay, ChangesInPlayTakeEffectWhereTheyStand)
{
    const Status status = playLevel(shippedLevel("00-classic"), "U 2, set speed 7, U 1").status();
    EXPECT_EQ(status.position.y, 580 - 2 * 5 - 7);
}

TEST(Replay, TheCommandLineOverridesItThroughout)
{
    Options options;
    options.replay = toText(scratchFile(
        "replay.toml", heading + "keys = ['U 1', 'set speed 7', 'U 1']\n[tuning]\nspeed = 3"));
    options.settings = parsed(testedGame(), {{"speed", "2", "--set"}});
    Attempt attempt = begin(testedGame(), makePlan(testedGame(), options));
    attempt.finishScript();
    EXPECT_EQ(attempt.status().position.y, 580 - 2 * 2);
}

TEST(Replay, ItsLevelIsFoundFromItsOwnFolder)
{
    saveLevel({objectXml("start", {100, 200})});
    const Path file = scratchFile(
        "sub/replay.toml", "format = 1\ngame = 'parking'\nlevel = '../level.tmx'\nkeys = []");
    EXPECT_EQ(begin(testedGame(), planOf(testedGame(), file)).status().position, (Vec2{100, 200}));
}

TEST(Replay, EachMistakeIsNamedWithItsLine)
{
    const std::vector<std::pair<std::string, std::string>> mistakes{
        {"keys = ['X 3']", "\"X 3\""},
        {"keys = ['U']", "number of ticks"},
        {"keys = ['U -3']", "number of ticks"},
        {"keys = ['U 1,000']", "number of ticks"},
        {"keys = ['U 1 000']", "number of ticks"},
        {"keys = ['U 2.5']", "number of ticks"},
        {"keys = ['-5']", "number of ticks"},
        {"keys = ['30']", "number of ticks"},
        {"keys = [“U 3”]", "straight quotes"},
        {"seed = 1e38\nkeys = []", "seed"},
        {"keys = [3]", "in quotes"},
        {"keys = 'U 3'", "must be a list"},
        {"keys = ['U 3'", "not valid TOML"},
        {"keys = ['U 864000', 'U 1']", "four hours"},
        {"keys = ['U 99999999999999999999999']", "four hours"},
        {"keys = ['U 9', 'method magic']", "rotated-boxes"},
        {"keys = ['set sped 3']", "turn-rate"},
        {"keys = ['set speed 99']", "from 1 to 12"},
        {"seed = -1\nkeys = []", "seed"},
        {"metod = 'circles'\nkeys = []", "\"metod\""},
        {"tuning = {speed = nan}\nkeys = []", "from 1 to 12"},
    };
    for (const auto& [line, cause] : mistakes) {
        EXPECT_TRUE(refusedWith(playing(heading + line), {"bad.toml, line 4", cause})) << line;
    }
}

TEST(Replay, AFaultOfTheWholeFileIsNamed)
{
    const std::vector<std::pair<std::string, std::string>> mistakes{
        {"", "format = 1"},
        {"format = 4", "newer"},
        {"format = 1e38", "newer"},
        {heading + "keys = []\nKeys = []", "given twice"},
        {std::string("\xFF\xFE"
                     "f\0o\0",
                     6),
         "UTF-8"},
        {heading, "keys ="},
        {"format = 1\ngame = 'boat'\nlevel = 'x'\nkeys = []", "\"boat\""},
        {"format = 1\ngame = 'parking'\nkeys = []", "level ="},
        {"format = 1\ngame = 'parking'\nlevel = 'x'\nkeys = []", "01-first-bay"},
        {std::string(16 * 1024 * 1024 + 1, '#'), "16 MB"},
    };
    for (const auto& [text, cause] : mistakes) {
        EXPECT_TRUE(refusedWith(playing(text), {"bad.toml", cause}));
    }
    EXPECT_TRUE(
        refusedWith([] { readReplay(testedGame(), "gone.toml"); }, {"gone.toml", "no such file"}));
}

TEST(Replay, ASettingThatTheCommandLineOverridesNeedNotMakeSense)
{
    const Path file =
        scratchFile("mine.toml", heading + "method = 'mine'\nkeys = ['method mine', 'U 1']");
    const Plan plan = makePlan(testedGame(), {.settings = {1}, .replay = toText(file)});
    EXPECT_EQ(begin(testedGame(), plan).method(), 1U);
}

TEST(Replay, ItIsAlwaysWrittenInTheNewestFormat)
{
    writeReplay(testedGame(), scratchPath("plain.toml"), {"00-classic"});
    EXPECT_TRUE(readFile(scratchPath("plain.toml")).starts_with("format = 3\n"));
}
