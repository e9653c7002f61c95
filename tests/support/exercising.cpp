#include "support/exercising.hpp"

#include "app/library.hpp"
#include "app/settings.hpp"
#include "collision/overlap.hpp"

#include <cmath>

using namespace std::chrono_literals;

Options onLevel(const Path& level)
{
    Options options;
    options.level = toText(level);
    options.seed = 7;
    return options;
}

void tap(App& app, const std::vector<Key>& keys)
{
    for (const Key key : keys) {
        app.handle({Input::Kind::pressed, key});
        app.handle({Input::Kind::released, key});
    }
}

void pass(App& app, Duration time)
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

void wander(const std::function<bool(const Level&, const Status&)>& isClear)
{
    const Game& game = testedGame();
    for (const Path& file : levelFiles(game)) {
        const Level level = loadLevel(game, file);
        for (std::uint32_t ends = 0; ends < 1U << game.knobs.size(); ++ends) {
            Replay replay{
                game.about.name, "", ends, {methodSetting(game, game.methods.size() - 1)}, {}};
            for (std::size_t i = 0; i < game.knobs.size(); ++i) {
                const KnobInfo& knob = game.knobs[i];
                replay.settings.push_back(
                    knobSetting(game, {i, (ends >> i) % 2 == 0 ? knob.lowest : knob.highest}));
            }
            Attempt attempt(game, level, replay);
            RandomKeys keys(ends);
            for (int tick = 0; tick < 1000; ++tick) {
                if (attempt.over()) {
                    attempt.rewindTo(attempt.ticks() / 2);
                }
                Report report;
                attempt.play(keys.next(), report);
                const Status status = attempt.status();
                ASSERT_TRUE(std::isfinite(status.speed + status.heading) &&
                            contains(level.area, status.position) && isClear(level, status))
                    << "knobs " << ends << "\n"
                    << reportOf(attempt);
            }
        }
    }
}

Scene playScene(const std::string& method)
{
    const Game& game = testedGame();
    Options options;
    options.replay = toText(flawFile(game, method));
    Attempt flawed = begin(game, makePlan(game, options));
    options.settings = {methodSetting(game, game.methods.size() - 1)};
    Attempt exact = begin(game, makePlan(game, options));
    flawed.finishScript();
    exact.finishScript();
    return {std::move(flawed), std::move(exact)};
}

bool getsAway(const std::string& scene, const std::string& method, Keys keys, float pixels)
{
    Attempt attempt = playScene(scene).flawed;
    const Vec2 left = attempt.status().position;
    attempt.change({"method", method, "test"});
    for (int tick = 0; tick < 60; ++tick) {
        Report report;
        attempt.play(keys, report);
    }
    return distance(left, attempt.status().position) > pixels;
}
