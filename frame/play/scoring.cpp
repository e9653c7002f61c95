#include "play/scoring.hpp"

#include <fmt/format.h>

#include <cmath>

namespace hittest_frame {

Score scoreOf(const Attempt& attempt)
{
    const std::optional<Score> own = attempt.status().score;
    const bool isTimed = !own || own->unit == Score::Unit::seconds;
    return isTimed ? Score{std::round(attempt.seconds() * 100) / 100} : *own;
}

std::string limitText(Score limit)
{
    const std::array units{"s", limit.amount == 1 ? "shot" : "shots", "points"};
    return fmt::format("{} {}", limit.amount, units.at(static_cast<std::size_t>(limit.unit)));
}

std::string scoreText(Score score)
{
    return score.unit == Score::Unit::seconds ? fmt::format("{:.2f} s", score.amount)
                                              : limitText(score);
}

Medal medalFor(Score score, const MedalLimits& limits)
{
    for (std::size_t medal = 0; medal < limits.size(); ++medal) {
        if (limits.at(medal) && score.reaches(*limits.at(medal))) {
            return medal;
        }
    }
    return std::nullopt;
}

Medal medalToAimFor(const Attempt& attempt)
{
    const MedalLimits& limits = attempt.level().medals;
    const Score score = scoreOf(attempt);
    const Medal earned = medalFor(score, limits);
    if (!score.addsUp()) {
        return attempt.status().outcome == Outcome::lost ? std::nullopt : earned;
    }
    for (std::size_t medal = earned.value_or(limits.size()); medal-- > 0;) {
        if (limits.at(medal)) {
            return medal;
        }
    }
    return earned;
}

std::optional<Contest> contestIn(const Attempt& attempt)
{
    const Status status = attempt.status();
    return status.standings.empty() ? std::nullopt
                                    : std::optional(Contest{status.headline, status.standings});
}

bool isWin(const Status& status) { return status.outcome == Outcome::won && !status.noPlayerWon; }

} // namespace hittest_frame
