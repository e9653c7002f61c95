#include "widgets/medals.hpp"

#include "widgets/widgets.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace hittest_frame {
namespace {

bool earns(float score, float limit) { return score <= (std::signbit(score) ? -limit : limit); }

std::string shotsText(float shots)
{
    return fmt::format("{} {}", shots, shots == 1 ? "shot" : "shots");
}

} // namespace

float scoreOf(const Attempt& attempt)
{
    if (attempt.status().isEndless) {
        return -static_cast<float>(attempt.status().score.value_or(0));
    }
    if (attempt.game().about.countsShots) {
        return static_cast<float>(attempt.status().shots);
    }
    return std::round(attempt.seconds() * 100) / 100;
}

Medal medalFor(float score, const MedalLimits& limits)
{
    for (std::size_t medal = 0; medal < limits.size(); ++medal) {
        if (limits.at(medal) && earns(score, *limits.at(medal))) {
            return medal;
        }
    }
    return std::nullopt;
}

std::string scoreText(const Game& game, float score)
{
    if (std::signbit(score)) {
        return fmt::format("{} points", -score);
    }
    return game.about.countsShots ? shotsText(score) : fmt::format("{:.2f} s", score);
}

std::string limitText(const Attempt& attempt, float limit)
{
    if (attempt.status().isEndless) {
        return scoreText(attempt.game(), -limit);
    }
    return attempt.game().about.countsShots ? shotsText(limit) : fmt::format("{} s", limit);
}

Medal medalToAimFor(const Attempt& attempt)
{
    const MedalLimits& limits = attempt.level().medals;
    const Medal earned = medalFor(scoreOf(attempt), limits);
    if (!attempt.status().isEndless) {
        return attempt.status().outcome == Outcome::lost ? std::nullopt : earned;
    }
    for (std::size_t medal = earned.value_or(limits.size()); medal-- > 0;) {
        if (limits.at(medal)) {
            return medal;
        }
    }
    return earned;
}

void drawMedal(Canvas& canvas, Medal medal, Vec2 centre, float size)
{
    canvas.picture(std::string("medal-") + (medal ? medalNames.at(*medal) : "none"),
                   {centre, {size, size}});
}

void drawLimits(Canvas& canvas, const Attempt& attempt, std::optional<float> score, Rect place)
{
    const MedalLimits& limits = attempt.level().medals;
    const float size = sizeOf(place).y;
    const float width = sizeOf(place).x / 3;
    takeColumn(place, static_cast<float>(std::count(limits.begin(), limits.end(), std::nullopt)) *
                          width / 2);
    for (std::size_t medal = 0; medal < limits.size(); ++medal) {
        if (const std::optional<float> limit = limits.at(medal)) {
            const Rect column = takeColumn(place, width);
            const std::string words = limitText(attempt, *limit);
            const float wordsWidth = std::min(canvas.textWidth(words, 22) + 4, width - size - 8);
            Rect room = rectAround(centreOf(column), {size + 4 + wordsWidth, size});
            const Vec2 centre = centreOf(takeColumn(room, size));
            const bool earned = score && earns(*score, *limit);
            canvas.picture(std::string("medal-") + medalNames.at(medal), {centre, {size, size}},
                           faded(palette::white, score && !earned ? 0.25F : 1));
            if (earned) {
                canvas.picture("tick", {centre + Vec2{0.3F, 0.3F} * size, {size / 2, size / 2}});
            }
            takeColumn(room, 4);
            drawFitted(canvas, words, room, 22, earned ? palette::white : palette::mist,
                       Align::left);
        }
    }
}

} // namespace hittest_frame
