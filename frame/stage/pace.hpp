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

    // How far it is from the last tick to the next, from 0 to 1.
    float share() const { return static_cast<float>(saved) / static_cast<float>(oneTick); }

private:
    static constexpr long long oneTick = 1'000'000'000;

    // Time not yet spent, in billionths of a tick. Starting half way keeps frames that come at the
    // tick rate, give or take a little, at exactly one tick each.
    long long saved = oneTick / 2;
};

// The monitor sets the rate of frames, as showing one waits for it. Where that fails, this holds
// them to 60 a second.
class FrameCap {
public:
    // How long to sleep after a frame. `canWait` is false if the system has said that it cannot.
    Duration restAfter(Duration began, Duration ended, bool canWait);

private:
    Duration due{};
    int quickFrames = 0; // in a row, that were too quick for any monitor
};

// How much of the time since the last frame to play. Ticks that take longer than they stand for can
// never catch up, so then the game slows down and the window still answers its keys.
Duration timeToPlay(Duration elapsed, Duration lastTicksTook);

} // namespace hittest_frame
