// What the teaching tools must do in every game. This file is linked into each game's tests.

#include "support/exercising.hpp"

#include "play/library.hpp"

using namespace std::chrono_literals;

TEST(EveryTool, EachFlawedMethodHasAShortSceneThatTheExactOnePlaysDifferently)
{
    const std::vector<MethodInfo>& methods = testedGame().methods;
    for (std::size_t i = 0; i + 1 < methods.size(); ++i) {
        const Scene scene = playScene(methods[i].name);
        EXPECT_EQ(scene.flawed.method(), i);
        EXPECT_LE(scene.flawed.seconds(), 10);
        EXPECT_TRUE(differ(scene.flawed.status(), scene.exact.status()));
        EXPECT_NE(readReplay(testedGame(), flawFile(testedGame(), methods[i].name)).caption, "");
    }
}

TEST(EveryTool, TheXrayChangesNoResultAndEveryMethodShowsItsWorking)
{
    for (const Path& level : sampleLevels()) {
        for (const MethodInfo& method : testedGame().methods) {
            Attempt plain = playLevel(level, "method " + method.name);
            Attempt xrayed = playLevel(level, "method " + method.name);
            RandomKeys keys(1);
            int explained = 0;
            for (int tick = 0; tick < 200; ++tick) {
                Report off;
                Report on{Marks(true)};
                const Keys held = keys.next();
                plain.play(held, off);
                xrayed.play(held, on);
                ASSERT_TRUE(off.marks.all.empty() && !off.marks.deciding);
                if (on.marks.deciding) {
                    ++explained;
                    ASSERT_EQ(on.marks.deciding->words.find("{}"), std::string::npos);
                }
            }
            EXPECT_EQ(reportOf(xrayed), reportOf(plain));
            EXPECT_GT(explained, xrayed.ticks() / 2) << method.name;
        }
    }
}

TEST(EveryTool, NoFlawSceneEndsWithThePlayerTrapped)
{
    for (std::size_t i = 0; i + 1 < testedGame().methods.size(); ++i) {
        EXPECT_FALSE(playScene(testedGame().methods[i].name).flawed.trapped());
    }
}

TEST(EveryTool, RewindingAndPressingTheSameKeysGivesTheSameRun)
{
    for (const Path& level : sampleLevels()) {
        Attempt attempt = playLevel(level, "");
        RandomKeys keys(2);
        std::vector<Keys> pressed;
        std::vector<std::string> seen{reportOf(attempt)};
        Report report;
        while (attempt.ticks() < 300 && !attempt.over()) {
            pressed.push_back(keys.next());
            attempt.play(pressed.back(), report);
            seen.push_back(reportOf(attempt));
        }
        for (const std::size_t back :
             {pressed.size() - 1, pressed.size() / 2, pressed.size() / 5, {}}) {
            attempt.rewindTo(static_cast<int>(back));
            for (std::size_t tick = back; tick < pressed.size(); ++tick) {
                ASSERT_EQ(reportOf(attempt), seen[tick]);
                attempt.play(pressed[tick], report);
            }
            ASSERT_EQ(reportOf(attempt), seen.back());
        }
    }
}

// Presses and releases every key at random, except those that leave the attempt.
TEST(EveryTool, ARecordingMadeAcrossRewindsAndChangesReplaysToWhatWasSeen)
{
    const std::vector<Key> keys{Key::up,  Key::up,     Key::down,      Key::left,      Key::right,
                                Key::tab, Key::digit1, Key::backspace, Key::backspace, Key::f2,
                                Key::f3,  Key::f6,     Key::f7,        Key::f8,        Key::f9};
    std::uint32_t seed = 0;
    for (const Path& level : sampleLevels()) {
        Options options = onLevel(level);
        options.record = toText(scratchPath("recording.toml"));
        TestApp app(testedGame(), options);
        Random random(seed++);
        for (int frame = 0; frame < 250 && !app.attempt()->over(); ++frame) {
            const Key key = keys.at(
                static_cast<std::size_t>(random.between(0, static_cast<float>(keys.size()))));
            app.handle({Input::Kind::pressed, key});
            app.advance(key == Key::backspace ? 40ms : 120ms);
            app.handle({Input::Kind::released, key});
        }
        const std::string seen = reportOf(*app.attempt());
        finish(app);
        Attempt replayed = begin(testedGame(), planOf(testedGame(), toPath(options.record)));
        replayed.finishScript();
        EXPECT_EQ(reportOf(replayed), seen);
        EXPECT_EQ(replayed.settings(), app.attempt()->settings());
    }
}

TEST(EveryTool, ASceneClosesInOnItsEndingWhicheverMethodPlaysIt)
{
    TestApp app(testedGame(), onLevel(sampleLevels().front()));
    tap(app, {Key::digit1, Key::f4});
    for (std::size_t i = 0; i < testedGame().methods.size(); ++i) {
        pass(app, 6s);
        const Session& scene = *app.shownSession();
        const Rect view = scene.sceneView().value();
        EXPECT_TRUE(contains(view, boundsOf(scene.stage().marks.deciding.value().focus)));
        for (const Mark& mark : scene.stage().marks.all) {
            const bool touched = mark.ink == Ink::hit && mark.kind == Mark::Kind::outline;
            EXPECT_TRUE(!touched || contains(view, boundsOf(mark.points)));
        }
        EXPECT_LT(sizeOf(view).y, 0.85F * sizeOf(scene.attempt().level().area).y);
        tap(app, {Key::tab});
    }
}
