// Keeps the game at the same speed on every computer, however fast that draws.
#pragma once

#include <chrono>

namespace hittest_frame {

using Duration = std::chrono::nanoseconds;

float toSeconds(Duration duration);

// Turns the uneven time between frames into a whole number of equal ticks.
class TickClock {
public:
    int ticksDue(Duration elapsed, int ticksPerSecond);

private:
    static constexpr long long oneTick = 1'000'000'000;

    // Time not yet spent, in billionths of a tick. Starting half way keeps frames that come at the
    // tick rate, give or take a little, at exactly one tick each.
    long long saved = oneTick / 2;
};

// When the next frame may start, given when this one was due. This caps the frame rate on
// computers where waiting for the screen does not work.
Duration nextFrameTime(Duration frameWasDue, Duration now);

// How much of the time since the last frame to play. Ticks that take longer than they stand for can
// never catch up, so then the game slows down and the window still answers its keys.
Duration timeToPlay(Duration elapsed, Duration lastTicksTook);

} // namespace hittest_frame
