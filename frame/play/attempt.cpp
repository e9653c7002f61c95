#include "play/attempt.hpp"

#include "play/library.hpp"
#include "play/scoring.hpp"

#include <algorithm>

namespace hittest_frame {
namespace {

std::shared_ptr<const Level> seeded(Level level, const Plan& plan)
{
    level.seed = plan.seed.value_or(0);
    return std::make_shared<Level>(std::move(level));
}

std::shared_ptr<const Moment> startOf(const Game& game, const Level& level)
{
    Moment start{game.blank->start(level), game.methods.size() - 1};
    apply(parsed(game, level.settings), start);
    return std::make_shared<Moment>(std::move(start));
}

} // namespace

Attempt::Attempt(const Game& game, Level level, const Plan& plan)
    : rules(&game), map(seeded(std::move(level), plan)), asDrawn(startOf(game, *map)),
      now(copyOf(*asDrawn)), timeline(plan.timeline), history(*map)
{
    apply(plan.settings, now);
    settingsAtStart = settings();
    askedFor = plan.settings.with({now.method});
    apply(timeline.scriptedAt(0), now);
    latest = now.world->status();
    history.note(now);
    if (!scoreOf(*this).addsUp() && !areInOrder(map->medals, false)) {
        refuse(map->file,
               "the medals are upper limits, so gold must be the smallest and bronze the largest");
    }
}

Attempt::Attempt(const Attempt& original, Moment moment)
    : rules(original.rules), map(original.map), asDrawn(original.asDrawn), now(std::move(moment)),
      latest(now.world->status()), history(*map)
{
    history.note(now);
}

Attempt Attempt::fork(std::size_t otherMethod) const
{
    return {*this, {now.world->copy(), otherMethod, now.lastMethod, now.ticks, now.idleTicks}};
}

Attempt Attempt::playedOut(std::size_t otherMethod) const
{
    Attempt ending = fork(otherMethod);
    ending.timeline = timeline;
    ending.timeline.forgetAfter(now.ticks); // or reliving would undo the other method
    ending.finishScript();
    return ending;
}

Keys Attempt::inUse(Keys keys) const
{
    if (rules->about.onlyArrows && !latest.twoPlayers) {
        keys.w = keys.s = keys.a = keys.d = false;
    }
    keys.space = keys.space && rules->about.fireKey == Key::space;
    return keys;
}

void Attempt::step(Keys keys, Report& report)
{
    if (!over()) {
        timeline.setKeys(now.ticks, inUse(keys));
        advance(now, timeline, report);
        latest = now.world->status();
        history.note(now);
    }
}

void Attempt::play(Keys keys, Report& report)
{
    if (scriptLeft()) {
        timeline.abandonScript(now.ticks);
    }
    step(keys, report);
}

void Attempt::playScript(Report& report)
{
    if (scriptLeft()) {
        step(timeline.keysAt(now.ticks), report);
    }
}

void Attempt::finishScript()
{
    while (scriptLeft()) {
        Report unseen;
        playScript(unseen);
    }
}

void Attempt::change(const Settings& wanted)
{
    timeline.overruleScript(now.ticks, wanted);
    if (const Settings different = wanted.unlike(settings()); !over() && !different.isEmpty()) {
        timeline.choose(now.ticks, different);
        apply(different, now);
        latest = now.world->status();
    }
}

void Attempt::rewindTo(int tick)
{
    tick = std::clamp(tick, earliestTick(), now.ticks);
    timeline.forgetAfter(tick);
    history.forgetAfter(tick);
    Report unseen;
    now = history.relive(tick, timeline, unseen);
    latest = now.world->status();
}

Marks Attempt::inspect() const
{
    Report report{Marks(true)};
    if (now.ticks == earliestTick()) {
        Moment trial = copyOf(now);
        advance(trial, {}, report);
    } else {
        history.relive(now.ticks, timeline, report);
    }
    return report.marks;
}

Settings Attempt::settings() const
{
    Settings all{now.method};
    for (std::size_t i = 0; i < rules->knobs.size(); ++i) {
        all.knobs[i] = now.world->knob(i);
    }
    return all;
}

bool Attempt::onLevelsTuning() const
{
    for (std::size_t i = 0; i < rules->knobs.size(); ++i) {
        if (now.world->knob(i) != asDrawn->world->knob(i) && !choosesAMode(*rules, i)) {
            return false;
        }
    }
    return true;
}

std::string Attempt::warning() const
{
    for (const Object& object : map->objects) {
        if (const std::string trouble = asDrawn->world->troubleWith(object); !trouble.empty()) {
            return printable(object.where + ": this " + object.className + " " + trouble +
                             "; move it.");
        }
    }
    if (scoreOf(*this).addsUp() && !areInOrder(map->medals, true)) {
        return printable(map->file + ": in an endless level the medals are the points to reach, "
                                     "so gold should be the largest and bronze the smallest.");
    }
    return map->warning.empty() ? "" : printable(map->file + ": " + map->warning + ".");
}

bool Attempt::trapped() const
{
    return !over() && !hasNewMethod() && now.world->isTrapped(now.method);
}

Plan Attempt::recording() const
{
    Plan played{toPath(map->file), map->seed, askedFor, timeline};
    played.timeline.endScriptAt(std::min(now.ticks, longestReplay));
    return played;
}

bool Attempt::keepsOwnClock() const
{
    return latest.score && latest.score->unit == Score::Unit::seconds;
}

float Attempt::seconds() const
{
    const float run = static_cast<float>(ticksRun()) / static_cast<float>(map->pace);
    return keepsOwnClock() ? latest.score->amount : std::max(run + latest.penalty, 0.0F);
}

Attempt begin(const Game& game, const Plan& plan)
{
    return {game, loadLevel(game, plan.level), plan};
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
