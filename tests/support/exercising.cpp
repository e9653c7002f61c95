#include "support/exercising.hpp"

#include "collision/overlap.hpp"
#include "play/library.hpp"
#include "play/settings.hpp"

#include <cmath>

using namespace std::chrono_literals;

TestApp::TestApp(const Game& played, const Options& given, const Path& progressFile)
    : App(played, given, progressFile)
{
    openFirstScreens(*this);
}

bool TestApp::shows(const std::string& type) const
{
    const Screen& screen = top();
    return std::string(typeid(screen).name()).find(type) != std::string::npos;
}

const Session* TestApp::shownSession() const
{
    const SessionScreen* const screen = find<SessionScreen>();
    return screen == nullptr ? nullptr : &screen->session;
}

const Attempt* TestApp::attempt() const
{
    return shownSession() == nullptr ? nullptr : &shownSession()->attempt();
}

Options onLevel(const Path& level)
{
    Options options;
    options.level = toText(level);
    options.seed = 7;
    return options;
}

void tap(TestApp& app, const std::vector<Key>& keys)
{
    for (const Key key : keys) {
        app.handle({Input::Kind::pressed, key});
        app.handle({Input::Kind::released, key});
    }
}

void pass(TestApp& app, Duration time)
{
    for (; time > 0s; time -= 100ms) {
        app.advance(100ms);
    }
}

Keys RandomKeys::next()
{
    if (--ticksLeft <= 0) {
        const auto sometimes = [&](float chance) { return random.between(0, 1) < chance; };
        held = {sometimes(0.6F), sometimes(0.25F), sometimes(0.3F), sometimes(0.45F)};
        ticksLeft = static_cast<int>(random.between(1, 40));
    }
    return held;
}

std::vector<Path> sampleLevels()
{
    std::vector<Path> files = shippedLevels(testedGame());
    std::erase_if(files, [](const Path& file) { return file.stem() == "99-crowd"; });
    files.erase(files.begin() + (files.front().stem() == "00-classic" ? 2 : 1), files.end() - 1);
    return files;
}

namespace {

// Seed 0 leaves the level's own knobs. Seeds 1 and 2 put each knob at opposite ends of its range,
// so that every level meets both ends of every knob.
Plan knobsFor(std::uint32_t seed, Random ends)
{
    const Game& game = testedGame();
    Plan plan{.seed = seed, .settings = {game.methods.size() - 1}};
    for (std::size_t i = 0; seed > 0 && i < game.knobs.size(); ++i) {
        const bool low = (ends.between(0, 1) < 0.5F) == (seed % 2 == 0);
        plan.settings.knobs[i] = low ? game.knobs[i].lowest : game.knobs[i].highest;
    }
    return plan;
}

void wanderOn(Attempt attempt, RandomKeys random,
              const std::function<bool(const Attempt&)>& isClear)
{
    for (int tick = 0; tick < 1000; ++tick) {
        if (attempt.over()) {
            attempt.rewindTo(attempt.ticks() / 2);
        }
        Keys keys = random.next();
        if (attempt.level().name == "99-crowd" && attempt.status().tallies.at(0).count >= 100) {
            keys = {
                .down =
                    true}; // big crowds are slow under the sanitizers, and have tests of their own
        }
        Report report;
        attempt.play(keys, report);
        const Status status = attempt.status();
        ASSERT_TRUE(std::isfinite(status.speed + status.heading) &&
                    contains(attempt.level().area, status.position) && isClear(attempt))
            << "seed " << attempt.level().seed << "\n"
            << reportOf(attempt);
    }
}

} // namespace

void wander(const std::function<bool(const Attempt&)>& isClear)
{
    std::uint32_t runs = 0;
    for (const Path& file : shippedLevels(testedGame())) {
        const Level level = loadLevel(testedGame(), file);
        for (std::uint32_t seed = 0; seed < 3; ++seed) {
            const Random ends(runs);
            wanderOn({testedGame(), level, knobsFor(seed, ends)}, RandomKeys(runs + seed), isClear);
        }
        runs += 3;
    }
}

void playByHand(TestApp& app)
{
    const Level& level = app.attempt()->level();
    const Duration oneTick = Duration(1s) / level.pace;
    const auto set = [&](Key key, bool down) {
        app.handle({down ? Input::Kind::pressed : Input::Kind::released, key});
    };
    for (const HeldFor& entry : pressesIn(planOf(testedGame(), solutionFile(toPath(level.file))))) {
        set(Key::up, entry.keys.up);
        set(Key::down, entry.keys.down);
        set(Key::left, entry.keys.left);
        set(Key::right, entry.keys.right);
        for (const int end = app.attempt()->ticks() + entry.ticks;
             app.attempt()->ticks() < end && !app.attempt()->over();) {
            app.advance(oneTick);
        }
    }
    for (const Key key : {Key::up, Key::down, Key::left, Key::right}) {
        set(key, false);
    }
}

Scene playScene(const std::string& method)
{
    const Game& game = testedGame();
    Options options;
    options.replay = toText(flawFile(game, method));
    Attempt flawed = begin(game, makePlan(game, options));
    options.settings = {game.methods.size() - 1};
    Attempt exact = begin(game, makePlan(game, options));
    flawed.finishScript();
    exact.finishScript();
    return {std::move(flawed), std::move(exact)};
}

bool getsAway(const std::string& scene, const std::string& method, Keys keys, float pixels)
{
    Attempt attempt = playScene(scene).flawed;
    const Vec2 left = attempt.status().position;
    attempt.change(parsed(testedGame(), {{"method", method, "test"}}));
    for (int tick = 0; tick < 60; ++tick) {
        Report report;
        attempt.play(keys, report);
    }
    return distance(left, attempt.status().position) > pixels;
}
