// What must hold in every game. This file is linked into each game's tests.

#include "support/exercising.hpp"

#include "app/library.hpp"
#include "collision/overlap.hpp"

using namespace std::chrono_literals;

namespace {

Path firstRealLevel() { return levelFiles(testedGame()).at(1); }

// Half a second each of Up, Up and Right, Right, and nothing.
std::string reportAtFrameRate(const Path& level, int framesPerSecond)
{
    const std::vector<Input> changes{{Input::Kind::pressed, Key::up},
                                     {Input::Kind::pressed, Key::right},
                                     {Input::Kind::released, Key::up},
                                     {Input::Kind::released, Key::right}};
    App app(testedGame(), onLevel(level));
    for (const Input change : changes) {
        app.handle(change);
        for (int frame = 0; frame < framesPerSecond / 2; ++frame) {
            app.advance(Duration(1s) / framesPerSecond);
        }
    }
    EXPECT_EQ(app.attempt()->ticks(), 2 * app.attempt()->level().pace);
    return reportOf(*app.attempt());
}

} // namespace

TEST(EveryGame, TheFirstRealLevelHasASolutionAndUsesTheExactMethod)
{
    const Attempt attempt =
        begin(testedGame(), planOf(testedGame(), solutionFile(firstRealLevel())));
    EXPECT_EQ(attempt.method(), testedGame().methods.size() - 1);
    EXPECT_FALSE(attempt.level().classic);
}

TEST(EveryGame, EveryStoredSolutionWins)
{
    for (const Path& level : levelFiles(testedGame())) {
        if (std::filesystem::exists(solutionFile(level))) {
            Attempt attempt = begin(testedGame(), planOf(testedGame(), solutionFile(level)));
            attempt.finishScript();
            EXPECT_EQ(attempt.status().outcome, Outcome::won) << level;
        }
    }
}

TEST(EveryGame, PressingNothingWinsNoLevel)
{
    for (const Path& level : levelFiles(testedGame())) {
        EXPECT_EQ(playLevel(level, "- 600").status().outcome, Outcome::playing) << level;
    }
}

TEST(EveryGame, TheSameKeysGiveTheSameRunAtAnyFrameRate)
{
    for (const Path& level : levelFiles(testedGame())) {
        const std::string usual = reportAtFrameRate(level, 60);
        EXPECT_EQ(reportAtFrameRate(level, 30), usual);
        EXPECT_EQ(reportAtFrameRate(level, 240), usual);
    }
}

TEST(EveryGame, ATapBetweenTwoTicksActsOnce)
{
    App app(testedGame(), onLevel(firstRealLevel()));
    app.handle({Input::Kind::pressed, Key::up});
    app.handle({Input::Kind::released, Key::up});
    app.advance(100ms);
    EXPECT_EQ(reportOf(*app.attempt()), reportOf(playLevel(firstRealLevel(), "U 1, - 5")));
    EXPECT_NE(reportOf(*app.attempt()), reportOf(playLevel(firstRealLevel(), "- 6")));
}

TEST(EveryGame, RandomKeysRecordAndReplayToTheSameReport)
{
    for (const Path& level : levelFiles(testedGame())) {
        Options options = onLevel(level);
        options.seed.reset(); // the recording must keep whichever seed was drawn
        options.record = toText(scratchPath("recording.toml"));
        App app(testedGame(), options);
        Random random(1);
        for (int frame = 0; frame < 200 && !app.attempt()->over(); ++frame) {
            const std::array<Key, 4> arrows{Key::up, Key::down, Key::left, Key::right};
            const bool press = random.between(0, 1) < 0.5F;
            app.handle({press ? Input::Kind::pressed : Input::Kind::released,
                        arrows.at(static_cast<std::size_t>(random.between(0, 4)))});
            app.advance(70ms);
        }
        const std::string seen = app.finish();
        Attempt replayed = begin(testedGame(), planOf(testedGame(), toPath(options.record)));
        replayed.finishScript();
        EXPECT_EQ(reportOf(replayed), seen);
        EXPECT_GT(replayed.ticks(), 0);
    }
}

TEST(EveryGame, NoMethodLetsThePlayerLeaveTheLevel)
{
    for (const Path& level : levelFiles(testedGame())) {
        for (const MethodInfo& method : testedGame().methods) {
            for (const char* const keys : {"U 400", "D 400", "L 400", "UR 400"}) {
                const Attempt attempt = playLevel(level, "method " + method.name + "," + keys);
                EXPECT_TRUE(contains(attempt.level().area, attempt.status().position))
                    << reportOf(attempt);
            }
        }
    }
}

TEST(EveryGame, EveryKnobStartsWithinItsRange)
{
    for (const Path& level : levelFiles(testedGame())) {
        const Attempt attempt = playLevel(level, "");
        for (std::size_t i = 0; i < testedGame().knobs.size(); ++i) {
            const KnobInfo& knob = testedGame().knobs[i];
            EXPECT_GE(attempt.simulation().knob(i), knob.lowest) << knob.name;
            EXPECT_LE(attempt.simulation().knob(i), knob.highest) << knob.name;
        }
    }
}

TEST(EveryGame, EveryEffectHasItsSound)
{
    const About& about = testedGame().about;
    const Speaker speaker(about.name);
    EXPECT_GT(speaker.seconds(about.winSound), 0);
    for (const Effect& effect : about.effects) {
        EXPECT_GT(speaker.seconds(effect.sound), 0) << effect.sound;
    }
}
