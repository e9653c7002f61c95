// How an attempt is judged: by its score, which may earn a medal, or else as a contest.
#pragma once

#include "play/attempt.hpp"

namespace hittest_frame {

// Seconds are to the nearest hundredth, so that what is shown is what is judged.
Score scoreOf(const Attempt& attempt);

// "12.30 s", or for a limit "12.3 s". In other units, "4 shots" or "50 points".
std::string scoreText(Score score);
std::string limitText(Score limit);

// A place in medalNames: 0 is gold.
using Medal = std::optional<std::size_t>;
Medal medalFor(Score score, const MedalLimits& limits);

// The best that is still in reach or, where points add up, the next.
Medal medalToAimFor(const Attempt& attempt);

// Players against each other, or against the computer. It earns no medal and sets no best.
struct Contest {
    std::string headline;
    std::vector<std::string> standings;
};
std::optional<Contest> contestIn(const Attempt& attempt);

// A contest that has ended is Outcome::won whoever came first, but not always a win.
bool isWin(const Status& status);

} // namespace hittest_frame
