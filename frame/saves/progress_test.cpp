#include "support/exercising.hpp"

#include "play/library.hpp"
#include "play/scoring.hpp"

#include <thread>

#if !defined(_WIN32)
#include <csignal>
#include <sys/wait.h>
#include <unistd.h>
#endif

using namespace std::chrono_literals;

namespace {

struct Bests : testing::Test {
    Path file =
        scratchPath(std::string(testing::UnitTest::GetInstance()->current_test_info()->name()) +
                    "/progress.toml");
    Options options = onLevel(shippedLevel("01-first-bay"));

    void write(const std::string& text) const
    {
        std::filesystem::create_directories(file.parent_path());
        writeFile(file, text);
    }

    // Why a win does not count, when these keys come before the solution's.
    std::string excuseAfter(const std::vector<Key>& keys) const
    {
        std::filesystem::remove(file);
        TestApp app(testedGame(), options, file);
        tap(app, keys);
        playByHand(app);
        EXPECT_EQ(app.attempt()->status().outcome, Outcome::won);
        std::string excuse = app.play().result.value().whyNoBest;
        EXPECT_EQ(Progress(file).best("01-first-bay (edition 1)").has_value(), excuse.empty());
        return excuse;
    }
};

} // namespace

TEST(Medals, AScoreEarnsTheBestMedalWhoseLimitItDoesNotPass)
{
    const MedalLimits limits{10, std::nullopt, 30};
    EXPECT_EQ(medalFor({10}, limits), 0U);
    EXPECT_EQ(medalFor({10.01F}, limits), 2U);
    EXPECT_EQ(medalFor({30.01F}, limits), std::nullopt);
}

TEST_F(Bests, FormatOneOpensWholeAndIsWrittenInTheNewest)
{
    const std::string bests =
        "\n[levels.\"01-a\"]\nbest = 12.35\n"
        "ghost = [\n    [1.5, 2.0, 90.0], [3.0, 4.0, 91.5],\n]\n\n[levels.\"Žáci\"]\nbest = 4\n";
    write("format = 1\nmute = true\nfullscreen = false\n" + bests);
    const Saved saved = readSaved(file);
    EXPECT_TRUE(saved.muted);
    EXPECT_EQ(saved.bests.at("01-a").score.amount, 12.35F);
    EXPECT_EQ(saved.bests.at("01-a").ghost->at(1).position, (Vec2{3, 4}));
    EXPECT_EQ(
        textOf(saved),
        "format = 2\nmute = true\nfullscreen = false\nlight = false\nghost = true\nvolume = 100\n" +
            bests);
}

TEST_F(Bests, OnlyABetterResultReplacesOne)
{
    Progress progress(file);
    for (const float score : {20.0F, 15.0F, 18.0F}) {
        progress.offer("level", {{score}});
    }
    EXPECT_EQ(Progress(file).best("level").value().score.amount, 15);
}

TEST_F(Bests, TwoCopiesKeepEachOthersBestsAndPreferences)
{
    Progress first(file);
    Progress second(file);
    first.offer("a", {{10}});
    first.save([](Saved& saved) { saved.muted = true; });
    second.offer("a", {{11}});
    second.offer("b", {{5}});
    const Progress later(file);
    EXPECT_EQ(later.best("a").value().score.amount, 10);
    EXPECT_EQ(later.best("b").value().score.amount, 5);
    EXPECT_TRUE(later.kept().muted);
}

TEST_F(Bests, CopiesThatSaveAtTheSameMomentLoseNothing)
{
    std::vector<std::thread> copies;
    for (const char* const name : {"a", "b", "c", "d"}) {
        copies.emplace_back([&, name] {
            for (int i = 0; i < 25; ++i) {
                Progress(file).offer(name + std::to_string(i), {{1}});
            }
        });
    }
    for (std::thread& copy : copies) {
        copy.join();
    }
    EXPECT_EQ(readSaved(file).bests.size(), 100U);
}

TEST_F(Bests, AKillDuringASaveLosesNothing)
{
#if defined(_WIN32)
    GTEST_SKIP() << "this test needs fork()";
#else
    Progress(file).offer("kept", {{7}, std::make_shared<Poses>(200)});
    for (int round = 0; round < 40; ++round) {
        const pid_t copy = fork();
        ASSERT_GE(copy, 0);
        if (copy == 0) {
            while (true) {
                updateFile(file, [&] { return readFile(file); });
            }
        }
        std::this_thread::sleep_for(5ms + round * 137us);
        kill(copy, SIGKILL);
        waitpid(copy, nullptr, 0);
        ASSERT_EQ(readSaved(file).bests.at("kept").ghost->size(), 200U);
    }
    Progress(file).offer("later", {{1}}); // the dead copy's lock is not in the way
    EXPECT_EQ(readSaved(file).bests.size(), 2U);
    for (const Path& left : std::filesystem::directory_iterator(file.parent_path())) {
        EXPECT_TRUE(toText(left.filename()).starts_with("progress.toml")) << left;
    }
#endif
}

TEST_F(Bests, ADamagedFileIsSetAsideAndSavingGoesOn)
{
    int number = 0;
    for (const char* const text : {"", "format = 1\n[levels.a]\nbest = ", "format = 1\nextra = 1\n",
                                   "format = 1\n[levels.a]\nbest = nan\n",
                                   "format = 1\n[levels.a]\nbest = 1\nghost = [[1, 2]]\n"}) {
        write(text);
        const std::string aside = "progress-damaged-" + std::to_string(++number) + ".toml";
        Progress progress(file);
        EXPECT_TRUE(progress.takeNotice().ends_with(aside)) << text;
        progress.offer("level", {{3}});
        EXPECT_EQ(Progress(file).best("level").value().score.amount, 3);
        EXPECT_EQ(readFile(file.parent_path() / aside), text);
    }
}

TEST_F(Bests, ANewerFileIsLeftAsItIsAndPlayGoesOn)
{
    write("format = 3\n");
    Progress progress(file);
    progress.offer("level", {{3}});
    EXPECT_TRUE(says(progress.fault(), {"progress.toml", "newer"}));
    EXPECT_EQ(progress.best("level").value().score.amount, 3);
    EXPECT_EQ(readFile(file), "format = 3\n");
}

TEST_F(Bests, AFileOfOverSixteenMegabytesOpens)
{
    write("format = 1\n[levels.a]\nbest = 2\n#" + std::string(17 << 20, ' '));
    EXPECT_EQ(Progress(file).best("a").value().score.amount, 2);
}

TEST(Ghosts, ThoseOfOldVersionsOfALevelMakeWayButTheirBestsStay)
{
    Progress progress;
    const auto ghost = std::make_shared<Poses>(18'000);
    progress.offer("01-shipped", {{1}, ghost});
    progress.offer("another#0", {{1}, ghost});
    for (int version = 0; version < 60; ++version) {
        progress.offer("mine#" + std::to_string(version), {{1}, ghost});
    }
    EXPECT_EQ(ghost.use_count() - 1, 450'000 / 18'000);
    for (const char* const level : {"01-shipped", "another#0", "mine#59"}) {
        EXPECT_NE(progress.best(level).value().ghost, nullptr) << level;
    }
    EXPECT_EQ(progress.best("mine#0").value().score.amount, 1);
}

TEST_F(Bests, AHomeThatCannotBeWrittenStillLetsYouPlayAndSaysSo)
{
    write("a file, where a folder is needed");
    TestApp app(testedGame(), options, file / "progress.toml");
    playByHand(app);
    pass(app, 1s);
    EXPECT_TRUE(app.shows("ResultCard"));
    EXPECT_TRUE(
        summaryOf(*app.attempt(), app.play().result.value()).ends_with("could not be saved"));
}

TEST_F(Bests, FullScreenIsRememberedButItsOptionIsNot)
{
    options.fullScreen = true;
    EXPECT_TRUE(TestApp(testedGame(), options, file).options.fullScreen);
    TestApp app(testedGame(), {}, file);
    EXPECT_FALSE(app.options.fullScreen);
    tap(app, {Key::f11});
    EXPECT_TRUE(TestApp(testedGame(), {}, file).options.fullScreen);
}

TEST_F(Bests, TheXrayTheComparisonAndTheMenuDoNotSpoilARun)
{
    EXPECT_EQ(excuseAfter({Key::f2, Key::f9, Key::escape, Key::escape}), "");
    EXPECT_EQ(excuseAfter({Key::digit1, Key::digit3, Key::f8, Key::f8}),
              "");                                     // no tick was played with them
    EXPECT_EQ(excuseAfter({Key::f6, Key::enter}), ""); // a retry starts afresh
}

TEST_F(Bests, ARunWithHelpDoesNotCountAndTheResultSaysWhy)
{
    EXPECT_EQ(excuseAfter({Key::f6, Key::f6}), "it was frozen");
    EXPECT_EQ(excuseAfter({Key::f7, Key::f6}), "it was frozen");
    EXPECT_EQ(excuseAfter({Key::f8}), "it used slow motion");
    EXPECT_EQ(excuseAfter({Key::backspace}), "it was rewound");
    EXPECT_EQ(excuseAfter({Key::digit2}), "it used another method");
    EXPECT_EQ(excuseAfter({Key::f3, Key::up, Key::left, Key::enter}), "a knob was changed");
    options.settings = parsed(testedGame(), {{"penalty", "0", "test"}});
    EXPECT_EQ(excuseAfter({}), "a knob was changed");
}

TEST_F(Bests, AReplayDoesNotCount)
{
    options.replay = toText(solutionFile(shippedLevel("01-first-bay")));
    TestApp app(testedGame(), options, file);
    app.find<SessionScreen>()->skipToEnd();
    pass(app, 1s);
    EXPECT_EQ(app.play().result.value().whyNoBest, "it was a replay");
    EXPECT_FALSE(std::filesystem::exists(file));
}

TEST_F(Bests, ALevelOfYourOwnKeepsItsBestUntilItPlaysDifferently)
{
    const auto keyOf = [](const Sketch& sketch) {
        return bestKey(testedGame(), loadLevel(testedGame(), saveLevel(sketch)));
    };
    const std::string start = objectXml("start", {100, 100});
    EXPECT_EQ(keyOf({start}), keyOf({start, false, {}, propertyXml("title", "Mine")}));
    EXPECT_NE(keyOf({start}), keyOf({start + objectXml("car", {300, 300})}));
    EXPECT_NE(keyOf({start}), keyOf({start, false, {}, propertyXml("speed", "9")}));
}

// This is FNV-1a of "800 600 false 60;start 0;" and then "100,100;" four times.
TEST_F(Bests, TheKeyOfALevelOfYourOwnNeverChanges)
{
    const Level level = loadLevel(testedGame(), saveLevel({objectXml("start", {100, 100})}));
    EXPECT_EQ(bestKeys(testedGame(), level).back(), "level#d2616d78");
}

TEST_F(Bests, OneFromOlderRulesIsKeptButDoesNotCount)
{
    write("format = 1\n[levels.01-first-bay]\nbest = 0.5\n");
    TestApp app(testedGame(), onLevel("01-first-bay"), file);
    playByHand(app);
    EXPECT_FALSE(app.play().result.value().bestBefore);
    EXPECT_EQ(Progress(file).best("01-first-bay").value().score.amount, 0.5F);
    EXPECT_EQ(bestKeys(testedGame(), app.attempt()->level()).back(), "01-first-bay");
}
