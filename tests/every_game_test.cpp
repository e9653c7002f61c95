// What must hold in every game. This file is linked into each game's tests.

#include "support/exercising.hpp"

#include "collision/overlap.hpp"
#include "play/library.hpp"
#include "play/scoring.hpp"
#include "stage/ghost.hpp"
#include "system/places.hpp"

#include <set>

using namespace std::chrono_literals;

namespace {

Path firstRealLevel() { return sampleLevels().at(sampleLevels().size() - 2); }

// Half a second each of Up, Up and Right, Right, and nothing.
std::string reportAtFrameRate(const Path& level, int framesPerSecond)
{
    const std::vector<Input> changes{{Input::Kind::pressed, Key::up},
                                     {Input::Kind::pressed, Key::right},
                                     {Input::Kind::released, Key::up},
                                     {Input::Kind::released, Key::right}};
    TestApp app(testedGame(), onLevel(level));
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

TEST(EveryGame, ItsLevelsPlayTheFullGameOnTheExactMethod)
{
    std::set<std::string> titles;
    for (const Path& level : shippedLevels(testedGame())) {
        const Attempt attempt = playLevel(level, "");
        EXPECT_EQ(attempt.warning(), "");
        if (!attempt.level().classic && !attempt.level().name.starts_with("99-")) {
            titles.insert(attempt.level().title);
            EXPECT_TRUE(attempt.onExactMethod()) << level;
            EXPECT_TRUE(std::filesystem::exists(solutionFile(level))) << level;
        }
    }
    EXPECT_EQ(titles.size(), testedGame().about.name == "asteroids" ? 3U : 6U);
}

TEST(EveryGame, EverySolutionWinsGoldWithRoomToSpareAndNoPressTooShortForHands)
{
    for (const Path& level : shippedLevels(testedGame())) {
        SCOPED_TRACE(level);
        if (!std::filesystem::exists(solutionFile(level))) {
            EXPECT_EQ(loadLevel(testedGame(), level).medals, MedalLimits{});
            continue;
        }
        const Plan plan = planOf(testedGame(), solutionFile(level));
        for (const HeldFor& entry : pressesIn(plan)) {
            EXPECT_GE(entry.ticks, 4);
        }
        Attempt attempt = begin(testedGame(), plan);
        attempt.finishScript();
        const auto [gold, silver, bronze] = attempt.level().medals;
        EXPECT_EQ(attempt.status().outcome, Outcome::won);
        EXPECT_TRUE(attempt.onLevelsMethod() && attempt.onLevelsTuning());
        EXPECT_GE(gold.value(), 1.03F * scoreOf(attempt).amount);
        EXPECT_TRUE(gold < silver && silver < bronze);
    }
}

TEST(EveryGame, AWinByHandSetsABestThatIsThereNextTime)
{
    const Path file = scratchPath("hand/progress.toml");
    TestApp app(testedGame(), onLevel(firstRealLevel()), file);
    playByHand(app);
    EXPECT_EQ(
        Progress(file).best(bestKey(testedGame(), app.attempt()->level())).value().score.amount,
        scoreOf(*app.attempt()).amount);
}

TEST(EveryGame, PressingNothingWinsNoLevel)
{
    for (const Path& level : shippedLevels(testedGame())) {
        EXPECT_NE(playLevel(level, "- 1200").status().outcome, Outcome::won) << level;
    }
}

TEST(EveryGame, ATimedLevelHasAGhostAtBronzePaceAndThenTheBestRun)
{
    const Path file = scratchPath("ghosts/progress.toml");
    TestApp first(testedGame(), onLevel(firstRealLevel()), file);
    const std::optional<Ghost> ghost = first.play().ghost;
    ASSERT_EQ(ghost.has_value(), testedGame().hasGhost);
    if (!ghost) {
        return; // asteroids and balls, where another run's path would mean nothing
    }
    const int countdown = testedGame().about.name == "race" ? 90 : 0;
    EXPECT_EQ(ghost->medal, 2U);
    EXPECT_NEAR(ghost->poses->size(), countdown + first.attempt()->level().medals[2].value() * 60,
                1);
    playByHand(first);
    EXPECT_LT(distance(ghost->poses->back().position, first.attempt()->status().position), 8);

    const Ghost later = TestApp(testedGame(), onLevel(firstRealLevel()), file).play().ghost.value();
    EXPECT_FALSE(later.medal);
    EXPECT_EQ(later.poses->size(), first.attempt()->ticksRun());
}

TEST(EveryGame, TheSameKeysGiveTheSameRunAtAnyFrameRate)
{
    for (const Path& level : sampleLevels()) {
        const std::string usual = reportAtFrameRate(level, 60);
        EXPECT_EQ(reportAtFrameRate(level, 30), usual);
        EXPECT_EQ(reportAtFrameRate(level, 240), usual);
    }
}

TEST(EveryGame, ATapBetweenTwoTicksActsOnce)
{
    TestApp app(testedGame(), onLevel(firstRealLevel()));
    pass(app, 2s); // for any countdown
    tap(app, {Key::up});
    app.advance(100ms);
    EXPECT_EQ(reportOf(*app.attempt()), reportOf(playLevel(firstRealLevel(), "- 120, U 1, - 5")));
    EXPECT_NE(reportOf(*app.attempt()), reportOf(playLevel(firstRealLevel(), "- 126")));
}

TEST(EveryGame, RandomKeysRecordAndReplayToTheSameReport)
{
    for (const Path& level : sampleLevels()) {
        Options options = onLevel(level);
        options.seed.reset(); // the recording must keep whichever seed was drawn
        options.record = toText(scratchPath("recording.toml"));
        TestApp app(testedGame(), options);
        Random random(1);
        for (int frame = 0; frame < 200 && !app.attempt()->over(); ++frame) {
            const std::array<Key, 4> arrows{Key::up, Key::down, Key::left, Key::right};
            const bool press = random.between(0, 1) < 0.5F;
            app.handle({press ? Input::Kind::pressed : Input::Kind::released,
                        arrows.at(static_cast<std::size_t>(random.between(0, 4)))});
            app.advance(70ms);
        }
        const std::string seen = finish(app);
        Attempt replayed = begin(testedGame(), planOf(testedGame(), toPath(options.record)));
        replayed.finishScript();
        EXPECT_EQ(reportOf(replayed), seen);
        EXPECT_GT(replayed.ticks(), 0);
    }
}

TEST(EveryGame, NoMethodLetsThePlayerLeaveTheLevel)
{
    for (const Path& level : sampleLevels()) {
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
    for (const Path& level : shippedLevels(testedGame())) {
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
    const Speaker speaker(assetFolders(about.name, "sounds"), true);
    EXPECT_GT(speaker.seconds(endingOf(playLevel(firstRealLevel(), "")).sound), 0);
    for (const Effect& effect : about.effects) {
        EXPECT_TRUE(effect.sound.empty() || speaker.seconds(effect.sound) > 0) << effect.sound;
    }
    for (const Hum& hum : playLevel(firstRealLevel(), "").simulation().hums()) {
        EXPECT_GT(speaker.seconds(hum.sound), 0) << hum.sound;
    }
}

TEST(EveryGame, KeysThatItHasNoUseForStartNoClockAndAreNotRecorded)
{
    for (const Path& level : sampleLevels()) {
        const Attempt idle = playLevel(level, "- 200");
        const Attempt stray = playLevel(level, "S/UL 100, -/DR 100");
        EXPECT_EQ(stray.seconds(), idle.seconds());
        EXPECT_EQ(reportOf(stray), reportOf(idle));
        EXPECT_EQ(pressesIn(stray.recording()).size(), 1U);
    }
}

TEST(EveryGame, AGamepadIsTheSecondPlayersOnlyWhereThereIsOne)
{
    for (const Mode& mode : testedGame().about.modes) {
        for (const Path& level : sampleLevels()) {
            Options options = onLevel(level);
            options.settings = parsed(testedGame(), mode.settings);
            TestApp app(testedGame(), options);
            app.advance(100ms);
            const bool hasTwo = mode.title == "Two players" && !app.attempt()->level().classic;
            EXPECT_EQ(app.needs().secondGamepad, hasTwo) << level;
        }
    }
    EXPECT_FALSE(TestApp(testedGame(), onLevel(firstRealLevel())).needs().secondGamepad);
}

TEST(EveryGame, NoGhostIsOutOfStepWithThingsThatMove)
{
    const std::set<std::string> moving{"06-rush-hour",   "04-windmills",    "05-rockfall",
                                       "06-volcano",     "02-crystal-cave", "03-sky-ferry",
                                       "05-turret-keep", "06-the-works"};
    for (const Path& file : shippedLevels(testedGame())) {
        const Attempt start = playLevel(file, "");
        const bool mayHaveOne = testedGame().hasGhost && !start.level().classic;
        EXPECT_EQ(ghostFor(start, Best{{9}, std::make_shared<Poses>(9)}).has_value(),
                  mayHaveOne && !moving.contains(start.level().name))
            << file;
    }
}

// Half way between two ticks, the player is drawn half way along the move.
TEST(EveryGame, ItsPlayerGlidesFromTickToTick)
{
    int moves = 0;
    for (const Path& level : sampleLevels()) {
        if (!exists(solutionFile(level))) {
            continue;
        }
        Stage stage{begin(testedGame(), planOf(testedGame(), solutionFile(level)))};
        for (Speaker silent; stage.attempt.scriptLeft();) {
            const Vec2 from = stage.attempt.status().position;
            tick(stage, std::nullopt, silent);
            stage.share = 0.5F;
            const Vec2 to = stage.attempt.status().position;
            const bool wraps = distance(from, to) > 300;
            if (!wraps && !stage.attempt.over() && stage.attempt.ticks() > 1) {
                ASSERT_LT(distance(worldShown(stage)->status().position, (from + to) / 2), 0.01F);
                moves += from != to ? 1 : 0;
            }
        }
    }
    EXPECT_GT(moves, 10);
}
