#include "play/attempt.hpp"

#include "play/settings.hpp"

#include <algorithm>

namespace hittest_frame {
namespace {

std::shared_ptr<const Level> seeded(Level level, const Replay& replay)
{
    level.seed = replay.seed.value_or(0);
    return std::make_shared<Level>(std::move(level));
}

Moment withSettings(const Game& game, Moment moment, const std::vector<Setting>& settings)
{
    for (const Setting& setting : settings) {
        apply(game, setting, moment);
    }
    return moment;
}

// A mistake late in a replay is refused at once, not when its turn comes.
Script checkedScript(const Game& game, std::vector<ReplayEntry> entries)
{
    for (ReplayEntry& entry : entries) {
        if (entry.change) {
            entry.change = checked(game, *entry.change);
        }
    }
    return Script(std::move(entries));
}

bool choosesAMode(const Game& game, const std::string& knob)
{
    for (const Mode& mode : game.about.modes) {
        for (const Setting& setting : mode.settings) {
            if (setting.name == knob) {
                return true;
            }
        }
    }
    return false;
}

} // namespace

Attempt::Attempt(const Game& game, Level level, const Replay& replay)
    : rules(&game), map(seeded(std::move(level), replay)),
      own(std::make_shared<Moment>(
          withSettings(game, {game.blank->start(*map), game.methods.size() - 1}, map->settings))),
      now(withSettings(game, copyOf(*own), replay.settings)), standing(now.world->status()),
      history(now, *map), keysToPlay(checkedScript(game, replay.entries)),
      settingsAtStart(settings())
{
    if (!standing.isEndless && !areInOrder(map->medals, false)) {
        refuse(map->file,
               "the medals are upper limits, so gold must be the smallest and bronze the largest");
    }
    recorded = {game.about.name, map->name, map->seed, {methodSetting(game, now.method)}, {}};
    for (const Setting& setting : replay.settings) {
        overrule(recorded.settings, checked(game, setting));
    }
}

Attempt::Attempt(const Attempt& original, Moment moment)
    : rules(original.rules), map(original.map), own(original.own), now(std::move(moment)),
      standing(now.world->status()), history(now, *map)
{
}

Attempt Attempt::fork(std::size_t otherMethod) const
{
    return {*this, {now.world->copy(), otherMethod, now.lastMethod, now.ticks, now.idleTicks}};
}

Attempt Attempt::playedOut(std::size_t otherMethod) const
{
    Attempt ending = fork(otherMethod);
    ending.keysToPlay = keysToPlay;
    ending.finishScript();
    return ending;
}

Keys Attempt::inUse(Keys keys) const
{
    if (rules->about.onlyArrows && !standing.twoPlayers) {
        keys.w = keys.s = keys.a = keys.d = false;
    }
    keys.space = keys.space && rules->about.fireKey == Key::space;
    return keys;
}

void Attempt::step(Keys keys, Report& report)
{
    if (over()) {
        return;
    }
    keys = inUse(keys);
    history.addTick(now, keys);
    advance(now, keys, report);
    standing = now.world->status();
    if (now.ticks <= longestReplay) {
        appendTick(recorded.entries, keys);
    }
}

void Attempt::play(Keys keys, Report& report)
{
    if (!keysToPlay.finished()) {
        keysToPlay = Script();
    }
    step(keys, report);
}

void Attempt::playScript(Report& report)
{
    for (const Setting& setting : keysToPlay.takeChanges()) {
        makeChange(setting);
    }
    if (const std::optional<Keys> keys = keysToPlay.takeKeys()) {
        step(*keys, report);
    }
}

void Attempt::finishScript()
{
    while (scriptLeft()) {
        Report unseen;
        playScript(unseen);
    }
}

void Attempt::change(const Setting& setting)
{
    keysToPlay.dropChanges(setting.name);
    // A value that is in force needs no check: a pupil may have put it in Tuning, out of range.
    if (!holds(settings(), setting)) {
        makeChange(checked(*rules, setting));
    }
}

void Attempt::makeChange(const Setting& setting)
{
    if (over() || holds(settings(), setting)) {
        return;
    }
    history.addChange(setting);
    apply(*rules, setting, now);
    standing = now.world->status();
    if (now.ticks <= longestReplay) {
        appendChange(recorded.entries, setting);
    }
}

void Attempt::rewindTo(int tick)
{
    tick = std::clamp(tick, history.earliestTick(), now.ticks);
    if (tick <= longestReplay) {
        dropTicks(recorded.entries, std::min(now.ticks, longestReplay) - tick);
    }
    history.forgetAfter(tick);
    keysToPlay.seek(tick);
    Report unseen;
    now = history.relive(*rules, unseen);
    standing = now.world->status();
}

Marks Attempt::inspect() const
{
    Report report{Marks(true)};
    if (!history.hasATick()) {
        Moment trial = copyOf(now);
        advance(trial, {}, report);
    } else {
        history.relive(*rules, report);
    }
    return report.marks;
}

std::vector<Setting> Attempt::settings() const
{
    std::vector<Setting> all{methodSetting(*rules, now.method)};
    for (std::size_t i = 0; i < rules->knobs.size(); ++i) {
        all.push_back(knobSetting(*rules, {i, now.world->knob(i)}));
    }
    return all;
}

bool Attempt::onOwnTuning() const
{
    for (std::size_t i = 0; i < rules->knobs.size(); ++i) {
        if (now.world->knob(i) != own->world->knob(i) &&
            !choosesAMode(*rules, rules->knobs[i].name)) {
            return false;
        }
    }
    return true;
}

std::string Attempt::warning() const
{
    for (const Object& object : map->objects) {
        if (const std::string trouble = own->world->troubleWith(object); !trouble.empty()) {
            return printable(object.where + ": this " + object.className + " " + trouble +
                             "; move it.");
        }
    }
    if (standing.isEndless && !areInOrder(map->medals, true)) {
        return printable(map->file + ": in an endless level the medals are the points to reach, "
                                     "so gold should be the largest and bronze the smallest.");
    }
    return map->warning.empty() ? "" : printable(map->file + ": " + map->warning + ".");
}

bool Attempt::trapped() const
{
    return !over() && now.method == now.lastMethod && now.world->isTrapped(now.method);
}

float Attempt::seconds() const
{
    const int ticks = std::max(now.ticks - standing.startTick.value_or(now.idleTicks), 0);
    return std::max(static_cast<float>(ticks) / static_cast<float>(map->pace) + standing.penalty,
                    0.0F);
}

std::string doubtAbout(const Level& level)
{
    return level.doubt.empty()
               ? ""
               : printable(level.file + ": " + plainName(level.doubt) +
                           "; to swap that for good, press the minus key in the game.") +
                     "\n";
}

std::string controlsOf(const Attempt& attempt)
{
    const About& about = attempt.game().about;
    if (std::string special = attempt.status().controls; !special.empty()) {
        return special;
    }
    return attempt.level().classic ? about.classicControls : about.controls;
}

} // namespace hittest_frame
