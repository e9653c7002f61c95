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

TEST(Pace, TicksThatCannotKeepUpSlowTheGameDownOneToAFrame)
{
    using std::chrono::milliseconds;
    EXPECT_EQ(timeToPlay(milliseconds(100), milliseconds(2)),
              milliseconds(100)); // only the drawing is slow
    EXPECT_EQ(TickClock().ticksDue(timeToPlay(milliseconds(200), milliseconds(190)), 60), 1);
}
