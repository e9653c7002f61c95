#include "stage/pace.hpp"

#include <algorithm>

namespace hittest_frame {
namespace {

constexpr Duration shortestFrame = Duration(std::chrono::seconds(1)) / 60;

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

// Counting from when the frame was due, not from now, makes up for a sleep that ran over.
Duration nextFrameTime(Duration frameWasDue, Duration now)
{
    return std::max(frameWasDue + shortestFrame, now);
}

Duration timeToPlay(Duration elapsed, Duration lastTicksTook)
{
    return lastTicksTook > 2 * shortestFrame ? shortestFrame : elapsed;
}

} // namespace hittest_frame
