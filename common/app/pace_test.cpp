#include "app/pace.hpp"

#include <gtest/gtest.h>

using namespace std::chrono_literals;

TEST(Pace, SlightlyUnevenFramesStillGetOneTickEach)
{
    TickClock clock;
    for (int frame = 0; frame < 100; ++frame) {
        ASSERT_EQ(clock.ticksDue(frame % 2 == 0 ? 18ms : 22ms, 50), 1);
    }
}

TEST(Pace, ALongStallIsNotCaughtUp) { EXPECT_EQ(TickClock().ticksDue(1h, 60), 15); }

TEST(Pace, WithNoVsyncTheFrameRateIsStillCapped)
{
    Duration now{};
    int frames = 0;
    for (Duration due{}; now < 1s - 1ms; ++frames) {
        due = nextFrameTime(due, now + 100us); // drawing takes almost no time
        now = due + 1ms;                       // and every sleep runs over
    }
    EXPECT_EQ(frames, 60);
}
