#include "app/attempt.hpp"

#include "app/settings.hpp"
#include "level/tiled.hpp"

#include <fmt/format.h>

#include <cmath>

Level loadLevel(const Game& game, const Path& file)
{
    return readLevel(file, game.about.classes, game.about.hasTerrain);
}

Attempt::Attempt(const Game& game, Level level, Replay replay)
    : rules(&game), map(std::move(level)), methodInUse(game.methods.size() - 1),
      script(std::move(replay))
{
    map.seed = script.seed.value_or(0);
    world = game.blank->start(map);
    for (const Setting& setting : map.settings) {
        apply(setting);
    }
    recorded = {game.about.name, map.name, map.seed, {}, {}};
    for (const Setting& setting : script.settings) {
        apply(setting);
        if (setting.name != "method") {
            recorded.settings.push_back(checked(game, setting));
        }
    }
    recorded.settings.push_back({"method", game.methods[methodInUse].name, ""});
    // A mistake late in the script is refused now, not when its turn comes.
    for (ReplayEntry& entry : script.entries) {
        if (entry.change) {
            entry.change = checked(game, *entry.change);
        }
    }
    skipToKeys();
}

void Attempt::apply(const Setting& setting)
{
    if (setting.name == "method") {
        methodInUse = methodIndex(*rules, setting);
    } else {
        const KnobValue knob = knobValue(*rules, setting);
        world->knob(knob.index) = knob.value;
    }
}

Report Attempt::play(Keys keys)
{
    Report report;
    if (!over()) {
        world->step(keys, methodInUse, report);
        if (++ticksPlayed <= longestReplay) {
            addTick(recorded, keys);
        }
    }
    return report;
}

void Attempt::skipToKeys()
{
    while (scriptLeft() && ticksIntoEntry == script.entries[nextEntry].ticks) {
        const ReplayEntry& entry = script.entries[nextEntry++];
        ticksIntoEntry = 0;
        if (entry.change) {
            apply(*entry.change);
            recorded.entries.push_back(entry);
        }
    }
}

Report Attempt::playScript()
{
    Report report = play(script.entries.at(nextEntry).keys);
    ++ticksIntoEntry;
    skipToKeys();
    return report;
}

void Attempt::finishScript()
{
    while (scriptLeft()) {
        playScript();
    }
}

float Attempt::seconds() const
{
    return static_cast<float>(ticksPlayed) / static_cast<float>(map.pace) + status().penalty;
}

namespace {

double toThousandths(float number) { return std::round(number * 1000.0) / 1000; }

// TOML tells a float from an integer by its point. Adding zero turns -0 into 0.
std::string tomlFloat(double number)
{
    const std::string digits = fmt::to_string(number + 0.0);
    return number == std::floor(number) ? digits + ".0" : digits;
}

} // namespace

std::string reportOf(const Attempt& attempt)
{
    const Status status = attempt.status();
    const std::array<const char*, 3> outcomes{"playing", "won", "lost"};
    return fmt::format("game = {}\nlevel = {}\nmethod = {}\noutcome = {}\nticks = {}\nhits = {}\n"
                       "x = {}\ny = {}\nheading = {}\nspeed = {}\n",
                       tomlString(attempt.game().about.name), tomlString(attempt.level().name),
                       tomlString(attempt.game().methods[attempt.method()].name),
                       tomlString(outcomes.at(static_cast<std::size_t>(status.outcome))),
                       attempt.ticks(), status.hits, tomlFloat(toThousandths(status.position.x)),
                       tomlFloat(toThousandths(status.position.y)),
                       tomlFloat(std::fmod(toThousandths(wrapped(status.heading)), 360)),
                       tomlFloat(toThousandths(status.speed)));
}

const std::string& controlsOf(const Attempt& attempt)
{
    const About& about = attempt.game().about;
    return attempt.level().classic ? about.classicControls : about.controls;
}
