// Facts about the game. Run them with: scripts/test newgame

#include "support/support.hpp"

namespace {

// These tests draw small levels of their own, so changing the real ones does not break them.
const std::string start = objectXml("start", {100, 100});

} // namespace

TEST(Rules, AWallStopsThePlayer)
{
    const Sketch level{start + objectXml("wall", {210, 100}, {20, 200})};
    EXPECT_EQ(play(level, "set speed 4, R 60").status().position.x, 200 - 24);
}

TEST(Rules, TheLastCoinWins)
{
    const Sketch level{start + objectXml("coin", {200, 100}) + objectXml("coin", {400, 100})};
    EXPECT_EQ(play(level, "set speed 4, R 30").status().outcome, Outcome::playing);
    EXPECT_EQ(play(level, "set speed 4, R 80").status().outcome, Outcome::won);
}
