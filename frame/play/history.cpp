#include "play/history.hpp"

#include "play/settings.hpp"

#include <algorithm>

namespace hittest_frame {
namespace {

constexpr int secondsKept = 60;
constexpr std::size_t shortStretches = 8; // the latest, which are a quarter of a second each

// A World grows with its level's objects, so in a huge level fewer copies are kept than a minute
// needs, or they would fill the memory.
std::size_t stretchesToKeep(const Level& level)
{
    const std::size_t pointsToKeep = 2'000'000;
    const std::size_t pointsForAnObject = 8; // as much room as all else about it takes
    std::size_t points = 1;
    for (const Object& object : level.objects) {
        points += pointsForAnObject + object.outline.size();
    }
    return std::max<std::size_t>(pointsToKeep / points, 3);
}

} // namespace

Moment copyOf(const Moment& moment)
{
    return {moment.world->copy(), moment.method, moment.lastMethod, moment.ticks, moment.idleTicks};
}

// Freeing waits for the tick, so that a method which was only passed on the way moves nothing.
void advance(Moment& moment, Keys keys, Report& report)
{
    if (moment.method != moment.lastMethod) {
        moment.world->freePlayer(moment.method);
        moment.lastMethod = moment.method;
    }
    moment.world->step(keys, moment.method, report);
    moment.idleTicks += moment.idleTicks == moment.ticks && !keys.any() ? 1 : 0;
    ++moment.ticks;
}

void apply(const Game& game, const Setting& setting, Moment& moment)
{
    if (setting.name == "method") {
        moment.method = methodIndex(game, setting);
    } else {
        const KnobValue knob = knobValue(game, setting);
        moment.world->setKnob(knob.index, knob.value);
    }
}

History::History(const Moment& first, const Level& level)
    : ticksPerSecond(level.pace), mostStretches(stretchesToKeep(level)), earliest(first.ticks)
{
    stretches.push_back({copyOf(first)});
}

// A stretch is begun only when there is a tick to put in it, so the latest tick can be relived.
void History::addTick(const Moment& now, Keys keys)
{
    if (4 * stretches.back().ticks >= ticksPerSecond) {
        stretches.push_back({copyOf(now)});
        joinOlderStretches();
    }
    if (stretches.size() > mostStretches ||
        (stretches.size() > 1 &&
         now.ticks - stretches[1].start.ticks > secondsKept * ticksPerSecond)) {
        // The oldest copy now has in it any change made just before its first tick. Going back to
        // before that tick could not undo the change, so we stop one short.
        stretches.pop_front();
        earliest = stretches.front().start.ticks + 1;
    }
    appendTick(stretches.back().entries, keys);
    ++stretches.back().ticks;
}

// Short stretches are quick to relive, and long ones need fewer copies.
void History::joinOlderStretches()
{
    if (stretches.size() < shortStretches + 2) {
        return;
    }
    const auto later = stretches.end() - shortStretches - 1;
    Stretch& earlier = *(later - 1);
    if (earlier.ticks < ticksPerSecond) {
        earlier.entries.insert(earlier.entries.end(), later->entries.begin(), later->entries.end());
        earlier.ticks += later->ticks;
        stretches.erase(later);
    }
}

void History::addChange(const Setting& setting) { appendChange(stretches.back().entries, setting); }

void History::forgetAfter(int tick)
{
    while (stretches.size() > 1 && stretches.back().start.ticks >= tick) {
        stretches.pop_back();
    }
    Stretch& last = stretches.back();
    const int kept = tick - last.start.ticks;
    dropTicks(last.entries, last.ticks - kept);
    last.ticks = kept;
}

Moment History::relive(const Game& game, Report& report) const
{
    const Stretch& last = stretches.back();
    Moment moment = copyOf(last.start);
    for (const ReplayEntry& entry : last.entries) {
        if (entry.change) {
            apply(game, *entry.change, moment);
        }
        for (int tick = 0; tick < entry.ticks; ++tick) {
            Report unseen;
            const bool isLast = moment.ticks + 1 == last.start.ticks + last.ticks;
            advance(moment, entry.keys, isLast ? report : unseen);
        }
    }
    return moment;
}

Keys History::lastKeys() const
{
    Keys keys;
    for (const ReplayEntry& entry : stretches.back().entries) {
        keys = entry.change ? keys : entry.keys;
    }
    return keys;
}

} // namespace hittest_frame
