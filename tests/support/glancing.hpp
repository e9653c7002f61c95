// What parking's and stones' tests share, as their cars scrape along a wall by the same rule.
#pragma once

#include "support/support.hpp"

// The car must keep going, end up along the wall, and be able to steer away from it.
inline void expectGlanceToScrape(const std::string& wallClass, int degrees, float side,
                                 bool reversing)
{
    const auto angle = static_cast<float>(degrees);
    const float reach = 22 * cosine(angle) + 44 * sine(angle); // from its centre
    const float course = 90 + side * angle;
    const Sketch road{objectXml("start", {70, 300 - side * (20 + reach + 50 * sine(angle))}, {},
                                reversing ? course + 180 : course) +
                      objectXml(wallClass, {400, 300}, {800, 40})};
    const Status end = play(road, reversing ? "D 150" : "U 150").status();
    SCOPED_TRACE(testing::Message() << degrees << " " << side << " " << reversing);
    EXPECT_EQ(end.hits, 1);
    EXPECT_GT(end.position.x, 250);
    EXPECT_GT(std::abs(end.speed), 1.9F);
    EXPECT_NEAR(turnBetween(reversing ? 270 : 90, end.heading), 0, 1);
    if (degrees % 6 == 0) {
        const bool steersLeft = (side > 0) != reversing;
        const std::string pedal = reversing ? "D" : "U";
        const Status away =
            play(road, pedal + " 150, " + pedal + (steersLeft ? "L" : "R") + " 40").status();
        EXPECT_GT(std::abs(away.position.y - end.position.y), 15);
        EXPECT_EQ(away.hits, 1);
    }
}

// Drives at a wall of this class at each whole angle up to 36 degrees, from each side, forwards and
// in reverse.
inline void expectEveryGlanceToScrape(const std::string& wallClass)
{
    for (int degrees = 1; degrees <= 36; ++degrees) {
        for (const float side : {-1.0F, 1.0F}) {
            for (const bool reversing : {false, true}) {
                expectGlanceToScrape(wallClass, degrees, side, reversing);
            }
        }
    }
}
