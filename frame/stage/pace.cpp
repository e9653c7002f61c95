#include "stage/pace.hpp"

#include <algorithm>

namespace hittest_frame {
namespace {

constexpr Duration usualFrame = Duration(std::chrono::seconds(1)) / 60;

// After a longer stall the game carries on where it was, and does not race to catch up.
constexpr Duration longestFrame = std::chrono::milliseconds(250);

} // namespace

float toSeconds(Duration duration) { return std::chrono::duration<float>(duration).count(); }

int TickClock::ticksDue(Duration elapsed, int ticksPerSecond)
{
    saved += std::min(elapsed, longestFrame).count() * ticksPerSecond;
    const long long ticks = saved / oneTick;
    saved %= oneTick;
    return static_cast<int>(ticks);
}

// Waiting can also fail without a word, or only while the window is hidden. So after a second the
// cap is lifted for a few frames, to see whether the monitor holds them back again.
Duration FrameCap::restAfter(Duration began, Duration ended, bool canWait)
{
    const Duration quickestMonitor = std::chrono::milliseconds(2);
    const int trialFrames = 8;
    quickFrames = ended - began < quickestMonitor ? (quickFrames + 1) % (trialFrames + 60) : 0;
    const bool isCapped = !canWait || quickFrames >= trialFrames;

    // Counting from when the frame was due, not from now, makes up for a sleep that ran over.
    due = isCapped ? std::max(due + usualFrame, ended) : ended;
    return due - ended;
}

Duration timeToPlay(Duration elapsed, Duration lastTicksTook)
{
    return lastTicksTook > 2 * usualFrame ? usualFrame : elapsed;
}

} // namespace hittest_frame
