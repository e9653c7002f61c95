#include "play/history.hpp"

#include <algorithm>

namespace hittest_frame {
namespace {

constexpr int secondsKept = 60;
constexpr std::size_t closeCopies = 8; // a quarter of a second apart

// A World grows with its level's objects, so in a huge level fewer copies are kept than a minute
// needs, or they would fill the memory.
std::size_t copiesToKeep(const Level& level)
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

void apply(const Settings& settings, Moment& moment)
{
    moment.method = settings.method.value_or(moment.method);
    for (const auto& [index, value] : settings.knobs) {
        moment.world->setKnob(index, value);
    }
}

// Freeing waits for the tick, so that a method which was only passed on the way moves nothing.
void advance(Moment& moment, const Timeline& timeline, Report& report)
{
    if (moment.method != moment.lastMethod) {
        moment.world->freePlayer(moment.method);
        moment.lastMethod = moment.method;
    }
    const Keys keys = timeline.keysAt(moment.ticks);
    moment.world->step(keys, moment.method, report);
    moment.idleTicks += moment.idleTicks == moment.ticks && !keys.any() ? 1 : 0;
    ++moment.ticks;
    if (const Settings due = timeline.scriptedAt(moment.ticks);
        !due.isEmpty() && moment.world->status().outcome == Outcome::playing) {
        apply(due, moment);
    }
}

History::History(const Level& level) : ticksPerSecond(level.pace), mostCopies(copiesToKeep(level))
{
}

// The latest copies are close together, and so quick to relive from. Older ones are thinned out to
// about one a second.
void History::note(const Moment& now)
{
    if (!copies.empty() && 4 * (now.ticks - copies.back().ticks) < ticksPerSecond) {
        return;
    }
    copies.push_back(copyOf(now));
    if (copies.size() >= closeCopies + 2) {
        const auto older = copies.end() - closeCopies - 1;
        if (older->ticks - (older - 1)->ticks < ticksPerSecond) {
            copies.erase(older);
        }
    }
    if (copies.size() > mostCopies ||
        (copies.size() > 1 && now.ticks - copies[1].ticks >= secondsKept * ticksPerSecond)) {
        copies.pop_front();
    }
}

void History::forgetAfter(int tick)
{
    while (copies.back().ticks > tick) {
        copies.pop_back();
    }
}

Moment History::relive(int tick, const Timeline& timeline, Report& report) const
{
    Moment moment = copyOf(*std::find_if(copies.rbegin(), copies.rend() - 1,
                                         [&](const Moment& copy) { return copy.ticks < tick; }));
    while (moment.ticks < tick) {
        Report unseen;
        apply(timeline.chosenAt(moment.ticks), moment);
        advance(moment, timeline, moment.ticks + 1 == tick ? report : unseen);
    }
    return moment;
}

} // namespace hittest_frame
