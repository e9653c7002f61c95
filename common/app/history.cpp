#include "app/history.hpp"

#include "app/settings.hpp"

#include <algorithm>

namespace {

// A minute's worth, and the one that is being filled. A World grows with its level's objects, so
// in a huge level there are fewer, or they would fill the memory.
std::size_t stretchesToKeep(const Level& level)
{
    const std::size_t pointsToKeep = 2'000'000;
    const std::size_t pointsForAnObject = 8; // as much room as all else about it takes
    std::size_t points = 1;
    for (const Object& object : level.objects) {
        points += pointsForAnObject + object.outline.size();
    }
    return std::clamp<std::size_t>(pointsToKeep / points, 3, 2 * 60 + 1);
}

} // namespace

Moment copyOf(const Moment& moment)
{
    return {moment.world->copy(), moment.method, moment.ticks, moment.idleTicks};
}

void advance(Moment& moment, Keys keys, Report& report)
{
    moment.world->step(keys, moment.method, report);
    moment.idleTicks += moment.idleTicks == moment.ticks && keys == Keys{} ? 1 : 0;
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
    : ticksPerStretch((level.pace + 1) / 2), mostStretches(stretchesToKeep(level)),
      earliest(first.ticks)
{
    stretches.push_back({copyOf(first)});
}

// A stretch is begun only when there is a tick to put in it, so the latest tick can be relived.
void History::addTick(const Moment& now, Keys keys)
{
    if (stretches.back().ticks == ticksPerStretch) {
        stretches.push_back({copyOf(now)});
    }
    if (stretches.size() > mostStretches) {
        // The oldest copy now has in it any change made just before its first tick. Going back to
        // before that tick could not undo the change, so we stop one short.
        stretches.pop_front();
        earliest = stretches.front().start.ticks + 1;
    }
    appendTick(stretches.back().entries, keys);
    ++stretches.back().ticks;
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
