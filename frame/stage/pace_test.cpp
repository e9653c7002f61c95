#include "stage/pace.hpp"

#include <gtest/gtest.h>

using namespace hittest_frame;
using namespace std::chrono_literals;

TEST(Pace, SlightlyUnevenFramesStillGetOneTickEach)
{
    TickClock clock;
    for (int frame = 0; frame < 100; ++frame) {
        ASSERT_EQ(clock.ticksDue(frame % 2 == 0 ? 18ms : 22ms, 50), 1);
    }
}

TEST(Pace, ALongStallIsNotCaughtUp) { EXPECT_EQ(TickClock().ticksDue(1h, 60), 15); }

namespace {

// Drawing takes almost no time, showing waits for the monitor if it has a rate, and every sleep
// runs over.
int framesInTenSeconds(FrameCap& cap, Duration& now, int monitorsRate, bool canWait)
{
    int frames = 0;
    for (const Duration end = now + 10s; now < end; ++frames) {
        const Duration began = now;
        now += 100us;
        if (monitorsRate > 0) {
            const Duration refresh = Duration(1s) / monitorsRate;
            now += refresh - now % refresh;
        }
        const Duration rest = cap.restAfter(began, now, canWait);
        now += rest > 0s ? rest + 1ms : 0s;
    }
    return frames;
}

} // namespace

TEST(Pace, FramesFollowTheMonitor)
{
    for (const int rate : {50, 60, 75, 144, 240, 360}) {
        FrameCap cap;
        Duration now{};
        EXPECT_NEAR(framesInTenSeconds(cap, now, rate, true), 10 * rate, 1);
    }
}

TEST(Pace, WithNoVsyncTheFrameRateIsStillCapped)
{
    FrameCap cap;
    Duration now{};
    EXPECT_NEAR(framesInTenSeconds(cap, now, 0, false), 600, 1);
}

TEST(Pace, WaitingThatFailsWithoutAWordIsCappedUntilItWorksAgain)
{
    FrameCap cap;
    Duration now{};
    EXPECT_NEAR(framesInTenSeconds(cap, now, 0, true), 680, 10); // 8 more in each second, to try
    framesInTenSeconds(cap, now, 240, true);
    EXPECT_NEAR(framesInTenSeconds(cap, now, 240, true), 2400, 1);
}

TEST(Pace, TicksThatCannotKeepUpSlowTheGameDownOneToAFrame)
{
    using std::chrono::milliseconds;
    EXPECT_EQ(timeToPlay(milliseconds(100), milliseconds(2)),
              milliseconds(100)); // only the drawing is slow
    EXPECT_EQ(TickClock().ticksDue(timeToPlay(milliseconds(200), milliseconds(190)), 60), 1);
}
